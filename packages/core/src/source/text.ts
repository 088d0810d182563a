import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isUnreadable, type Content, type Files } from "./files.js";
import { InputError } from "./input-error.js";
import { LIMITS } from "./limits.js";

/** Bytes as text, in the encoding that a byte order mark names, else UTF-8. */
export const decodeText = (content: Content): string =>
  typeof content === "string" ? content.replace(/^\uFEFF/, "") : legacyHookDecode(content);

/** A file's content, or undefined where there is none. A file that is there and cannot be read is refused. */
export function readIfPresent(files: Files, path: string, limit: number = LIMITS.fileBytes): Content | undefined {
  const content = files.read(path, limit);
  if ((content as unknown) instanceof Promise) {
    throw new InputError(`Files.read returned a promise for ${path}, and must return the content itself.`);
  }
  if (!isUnreadable(content)) return content;
  if (content.cause === "missing") return undefined;
  throw new InputError(`${path} cannot be read: ${content.cause}.`);
}
