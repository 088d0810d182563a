import { createSinglebyteDecoder, createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString, utf16toString } from "@exodus/bytes/utf16.js";
import { STRING } from "../../value/type.js";
import type { Value } from "../../value/value.js";
import { base64Of, bytesOf, decodeBase64, textOf } from "./bytes.js";
import { beyondUs, fail, type Site } from "./define.js";

interface Charset {
  encode(text: string): Uint8Array;
  decode(bytes: Uint8Array): string;
}

/** How the names in IANA's registry of character sets start. */
const REGISTERED =
  /^(?:ansi|arabic|ascii|asmo|big5|ccsid|cp|cs|cyrillic|ebcdic|ecma|elot|euc|extended|gb|greek|hebrew|hz|ibm|iso|koi8|korean|ks|l\d|latin|mac|ms|pc|shift|us|utf-|windows|\d)/;

const utf16 = (format: "uint8-le" | "uint8-be"): Charset => ({
  encode: (text) => (format === "uint8-le" ? utf16fromString(text, format) : utf16fromString(text, "uint8-be")),
  decode: (bytes) => utf16toString(bytes, format),
});

function findCharset(label: string, site: Site): Charset | undefined {
  const name = label
    .trim()
    .toLowerCase()
    .replace(/^latin1$/, "iso-8859-1");
  if (name === "utf-8") return { encode: bytesOf, decode: (bytes) => textOf(bytes, site) };
  if (name === "utf-16le" || name === "utf-16be") return utf16(name === "utf-16le" ? "uint8-le" : "uint8-be");
  if (name === "utf-16") {
    const { encode, decode } = utf16("uint8-be");
    return {
      encode: (text) => encode(`\ufeff${text}`),
      decode: (bytes) =>
        (bytes[0] === 0xff && bytes[1] === 0xfe ? utf16("uint8-le").decode : decode)(bytes).replace(/^\ufeff/, ""),
    };
  }
  if (!REGISTERED.test(name)) fail(site, "there is no such character encoding");
  if (!/^(?:iso-8859-(?:[1-9]|1[03-6])|windows-125[0-8]|koi8-r)$/.test(name)) return undefined;
  return { encode: createSinglebyteEncoder(name), decode: createSinglebyteDecoder(name) };
}

/** The engine's tables leave out some of the control characters that the library's have. */
const isDisputed = (text: string, label: string): boolean =>
  /[\x80-\x9f]/.test(text) && !/utf|8859-1$|latin1/i.test(label);

/** `textencodebase64`. */
export function encodeCharset(text: string, label: string, site: Site): Value | string {
  const charset = findCharset(label, site);
  if (!charset || isDisputed(text, label))
    return beyondUs(site, STRING, "this character encoding is not reproduced here");
  try {
    return base64Of(charset.encode(text));
  } catch {
    return fail(site, "the encoding lacks a character of the text");
  }
}

/** `textdecodebase64`. */
export function decodeCharset(base64: string, label: string, site: Site): Value | string {
  const charset = findCharset(label, site);
  const bytes = decodeBase64(base64, site);
  let text: string | undefined;
  try {
    text = charset?.decode(bytes);
  } catch {
    text = "\ufffd";
  }
  if (text === undefined || isDisputed(text, label))
    return beyondUs(site, STRING, "this character encoding is not reproduced here");
  return text.includes("\ufffd") ? fail(site, "the bytes are not valid in that encoding") : text;
}
