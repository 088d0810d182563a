import { quote } from "../syntax/quote.js";

/** A `for_each` key, a `count` index, or neither. */
export type InstanceKey = string | number | undefined;

/** One module call on the way to a resource. */
export interface ModuleStep {
  readonly name: string;
  readonly key: InstanceKey;
}

export type Mode = "managed" | "data" | "ephemeral";

/** A resource or one of its instances, within a module. */
export interface ResourceStep extends ModuleStep {
  readonly mode: Mode;
  readonly type: string;
}

/** A module or a resource, as `moved` and `removed` name them. */
export interface Endpoint {
  readonly module: readonly ModuleStep[];
  readonly resource?: ResourceStep | undefined;
}

/** A resource instance. */
export interface Address extends Endpoint {
  readonly resource: ResourceStep;
}

export const formatKey = (key: InstanceKey): string =>
  key === undefined ? "" : `[${typeof key === "number" ? key : quote(key)}]`;

/** `aws_vpc.main` or `data.aws_vpc.main`: a resource's name within its module. */
export const resourceName = ({ mode, type, name }: Pick<ResourceStep, "mode" | "type" | "name">): string =>
  mode === "managed" ? `${type}.${name}` : `${mode}.${type}.${name}`;

/** Puts a name inside a module's address, which is empty for the root. */
export const within = (module: string, name: string): string => (module === "" ? name : `${module}.${name}`);

/** Prints an address as the engine does. */
export function formatAddress({ module, resource }: Endpoint): string {
  let text = "";
  for (const { name, key } of module) text = within(text, `module.${name}${formatKey(key)}`);
  return resource ? within(text, resourceName(resource) + formatKey(resource.key)) : text;
}

/** The address without instance keys, which names a block of the configuration. */
export function staticAddress({ module, resource }: Endpoint): string {
  let text = "";
  for (const { name } of module) text = within(text, `module.${name}`);
  return resource ? within(text, resourceName(resource)) : text;
}

/** Whether a printed address is a printed prefix, or lies within it: `module.a` covers `module.a[0].x.y`. */
export const isUnder = (prefix: string, address: string): boolean =>
  prefix === "" || (address.startsWith(prefix) && /^[.[]?$/.test(address.charAt(prefix.length)));
