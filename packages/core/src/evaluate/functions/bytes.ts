import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { toHex } from "@exodus/bytes/hex.js";
import { utf8fromStringLoose, utf8toString } from "@exodus/bytes/utf8.js";
import { fail, type Site } from "./define.js";

/** Bytes as padded Base64. */
export const base64Of = (bytes: Uint8Array): string => toBase64(bytes);
/** Bytes as lower-case hexadecimal. */
export const hexOf = (bytes: Uint8Array): string => toHex(bytes);
/** Text as UTF-8. */
export const bytesOf = (text: string): Uint8Array => utf8fromStringLoose(text);

/** The text of UTF-8 bytes. A byte order mark stays, as it does in the engine. */
export function textOf(bytes: Uint8Array, site: Site): string {
  try {
    return utf8toString(bytes);
  } catch {
    return fail(site, "the content is not valid UTF-8");
  }
}

const BASE64_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Decodes padded Base64. Like the engine, it ignores line ends and the last digit's spare bits. */
export function decodeBase64(text: string, site: Site): Uint8Array {
  const canonical = text.replace(/[\r\n]/g, "").replace(/([A-Za-z\d+/])(==?)$/, (_, digit: string, padding: string) => {
    return BASE64_DIGITS.charAt(BASE64_DIGITS.indexOf(digit) & (padding === "=" ? ~3 : ~15)) + padding;
  });
  try {
    return fromBase64(canonical, { padding: true });
  } catch {
    return fail(site, "the text is not valid Base64");
  }
}
