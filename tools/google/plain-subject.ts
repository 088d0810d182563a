import { absent, type Fact, firstSet, known, type Subject, type TypeDeclaration, unknown } from "@tfcustoms/core";
import type { Values } from "../provider/schema.js";
import { SETTINGS } from "./google-provider.js";

const textOf = (value: unknown): Fact =>
  (typeof value === "string" && value !== "") || typeof value === "number" ? known(String(value)) : absent;

/** A resource with these arguments, under the provider configuration that the probes use. */
export function plainSubject(type: string, declaration: TypeDeclaration, values: Values): Subject {
  const setting = (name: string): Fact => textOf((SETTINGS as Values)[name]);
  const subject = {
    kind: "resource",
    type,
    address: `${type}.probe`,
    provider: { name: "google", get: setting, scope: setting, env: () => absent, given: () => absent },
    get: (name: string) => textOf(values[name]),
    attribute: (name: string): Fact =>
      firstSet(
        textOf(values[name]),
        () => declaration.attributes?.[name]?.(subject) ?? absent,
        unknown("the cloud assigns it"),
      ),
  } as unknown as Subject;
  return subject;
}
