import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { remember } from "@tfcustoms/core/kit";
import { type Lifecycle, readLifecycle } from "../provider/go-source.js";

const readIfPresent = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/** Makes the function that reads a type's lifecycle from the index of the provider's source. Only SDK types have one. */
export function lifecycleReader(checkout: string): (type: string) => Lifecycle | undefined {
  const functions = new Map<string, string | undefined>();
  const readFunction = (path: string): string | undefined =>
    remember(functions, path, () => /^func .*/ms.exec(readIfPresent(path) ?? "")?.[0]);

  return (type) => {
    const entry = readIfPresent(join(checkout, "index/resources", `${type}.json`)) ?? "{}";
    const {
      sdk_type: sdk,
      namespace = "",
      read_index: read = "",
    } = JSON.parse(entry) as Partial<Record<string, string>>;
    const folder = join(checkout, "index/internal/service", basename(namespace));
    // The index often names a constructor that does not exist, and each is named as its read is.
    const file = read.replace(/Read(?=\.goindex$)/, "");
    const constructor = sdk === "aws_sdk" && file !== read ? readFunction(join(folder, file)) : undefined;
    return constructor === undefined
      ? undefined
      : readLifecycle(constructor, (name) => readFunction(join(folder, `func.${name}.goindex`)));
  };
}
