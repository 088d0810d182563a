import type { Content } from "./files.js";

const HEADER = "\0GITCRYPT\0";

/** What to do about a file that git-crypt has encrypted. */
export const UNLOCK = "Run git-crypt unlock";

/** Whether a file is still encrypted by git-crypt, as it is in a fresh clone. */
export function isLocked(content: Content): boolean {
  if (typeof content === "string") return content.startsWith(HEADER);
  return String.fromCharCode(...content.subarray(0, HEADER.length)) === HEADER;
}
