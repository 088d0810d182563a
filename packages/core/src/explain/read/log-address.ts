import { once } from "../../source/once.js";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]{0,200}`;
const KEY = String.raw`(?:\[(?:\d{1,9}|"(?:[^"\\]|\\.){0,400}")\])?`;
const MODULES = String.raw`(?:module\.${NAME}${KEY}\.){0,20}`;
const ADDRESS = String.raw`${MODULES}(?:data\.)?(?!module\.)[a-z][\w-]{0,100}\.${NAME}${KEY}`;
const LONGEST = 1000;

const patterns = once(() => ({
  start: new RegExp(`^${ADDRESS}`, "u"),
  end: new RegExp(String.raw`(?<![\w.-])${ADDRESS}$`, "u"),
  // The words that the engines put before an address. Other dotted names are files, hosts and values.
  named: new RegExp(
    String.raw`(?:object to|given import|address|[Tt]arget|object for|resource|instance|[Ii]mporting|[Cc]an't import|import of|work with) "?(?=module\.|[a-z\d]{1,40}_)(${ADDRESS})(?![\w-]|\.\w)`,
    "u",
  ),
  type: new RegExp(String.raw`^${MODULES}([\w-]+)\.`, "u"),
  provider: new RegExp(String.raw`^${MODULES}(?:data\.)?([A-Za-z\d-]+)[_.]`, "u"),
}));

/** The address that a text starts with. */
export const addressAtStart = (text: string): string | undefined => patterns().start.exec(text)?.[0];

/** The address that a text ends with. */
export const addressAtEnd = (text: string): string | undefined => patterns().end.exec(text.slice(-LONGEST))?.[0];

/** The address that an engine's message is about. It may have escaped the quotes of its keys. */
export const addressIn = (text: string): string | undefined => patterns().named.exec(text.replaceAll('\\"', '"'))?.[1];

/** The type of a managed resource's address. */
export function typeAt(address: string): string | undefined {
  const type = patterns().type.exec(address)?.[1];
  return type === "data" ? undefined : type;
}

/** The short name of the provider that a resource or data source belongs to, going by its type's prefix. */
export const providerAt = (address: string): string | undefined => patterns().provider.exec(address)?.[1];
