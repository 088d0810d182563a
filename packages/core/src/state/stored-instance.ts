import { formatAddress, type ModuleStep } from "../address/address.js";
import { parseEndpoint } from "../address/parse-address.js";
import { textOf, type JsonObject } from "../source/document.js";
import { InputError } from "../source/input-error.js";
import { remember } from "../source/once.js";
import type { StoredInstance } from "./state.js";

/** Makes the instances of one document, which repeats the same few module addresses many times. */
export class InstanceReader {
  private readonly modules = new Map<string, readonly ModuleStep[]>([["", []]]);

  constructor(private readonly document: string) {}

  /** `resource` holds `mode`, `type` and `name`, as every format spells them. */
  read(
    module: unknown,
    resource: JsonObject,
    key: unknown,
    content: Pick<StoredInstance, "provider" | "attributes" | "sensitive" | "status">,
  ): StoredInstance {
    const type = textOf(resource.type);
    const name = textOf(resource.name);
    if (type === undefined || name === undefined) return this.refuse("a resource has no type or no name");
    const mode = resource.mode === "data" ? "data" : "managed";
    const instanceKey = typeof key === "string" || typeof key === "number" ? key : undefined;
    const address = {
      module: this.steps(textOf(module) ?? ""),
      resource: { mode, type, name, key: instanceKey },
    } as const;
    const { provider, attributes, sensitive, status } = content;
    return { address, text: formatAddress(address), provider, attributes, sensitive, status };
  }

  refuse(cause: string): never {
    throw new InputError(`${this.document} is damaged: ${cause}.`);
  }

  private steps(module: string): readonly ModuleStep[] {
    return remember(this.modules, module, () => {
      const endpoint = parseEndpoint(module);
      return endpoint && !endpoint.resource ? endpoint.module : this.refuse("a module's address does not parse");
    });
  }
}
