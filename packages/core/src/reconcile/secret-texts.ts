import { holdsPassword, secretPathsOf } from "../run/secret-attributes.js";
import { isObject } from "../source/document.js";
import { decodeJson } from "./live-values.js";

/** A shorter secret of one object would be found in the values of others by chance. */
const SHORTEST_COPY = 8;

/** The strings within a value, also within its JSON. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return value === "" ? [] : [value, ...textsIn(decodeJson(value))];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Whether a key such as `DB_PASSWORD` or `apiKey` names a secret. */
function soundsSecret(name: unknown): boolean {
  if (typeof name !== "string") return false;
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[-. ]/g, "_").toLowerCase();
  return secretPathsOf("", undefined, [words]).length > 0;
}

/** The strings that a value keeps under a secret's name, as environment variables do, and its URLs with passwords. */
function namedSecrets(value: unknown): string[] {
  if (typeof value === "string") return holdsPassword(value) ? [value] : namedSecrets(decodeJson(value));
  if (Array.isArray(value)) return value.flatMap(namedSecrets);
  if (!isObject(value)) return [];
  const ofPair = soundsSecret(value.name) || soundsSecret(value.key) ? textsIn(value.value) : [];
  const ofKeys = Object.entries(value).flatMap(([key, member]) =>
    soundsSecret(key) && typeof member === "string" ? textsIn(member) : namedSecrets(member),
  );
  return [...ofPair, ...ofKeys];
}

function atPath(value: unknown, path: readonly string[]): unknown[] {
  const [first, ...rest] = path;
  if (first === undefined) return [value];
  if (Array.isArray(value)) return value.flatMap((item) => atPath(item, path));
  return isObject(value) ? atPath(value[first], rest) : [];
}

/** The secrets among an object's attributes: those at some paths, and those that a name gives away further down. */
export function secretsOf(attributes: Readonly<Record<string, unknown>>, paths: readonly string[]): string[] {
  const declared = paths.flatMap((path) => atPath(attributes, path.split(".")).flatMap(textsIn));
  return [...declared, ...Object.values(attributes).flatMap(namedSecrets)];
}

/** The secrets of all objects. One may have been copied into an argument that nothing marks. */
export class KnownSecrets {
  private readonly long: readonly string[];

  constructor(secrets: readonly string[]) {
    this.long = [...new Set(secrets)].filter(({ length }) => length >= SHORTEST_COPY);
  }

  /** Whether a value holds any of them, or is one of the `own` secrets of its object. */
  areIn(value: unknown, own: readonly string[]): boolean {
    return textsIn(value).some((text) => own.includes(text) || this.long.some((secret) => text.includes(secret)));
  }
}
