import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import type { Edits } from "./text-edit.js";

const isAscii = (code: number | undefined): boolean => code === undefined || !(code >= 0x80);

/**
 * Applies edits of a text, which are in order, to the UTF-8 that it was read from. A byte order mark stays, and so do
 * the bytes of another encoding, which the engine allows in a comment.
 */
export function editBytes(bytes: Uint8Array, text: string, edits: Edits): Uint8Array {
  let at = 0;
  let byte = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  // Each ASCII character is one byte, whatever stands between two of them.
  const byteAt = (offset: number): number => {
    while (at < offset) {
      let runEnd = at;
      while (!isAscii(text.charCodeAt(runEnd))) runEnd++;
      if (runEnd > offset) return byte + utf8fromStringLoose(text.slice(at, offset)).length;
      if (runEnd === at) byte++;
      else while (!isAscii(bytes[byte])) byte++;
      at = Math.max(runEnd, at + 1);
    }
    return byte;
  };
  const pieces: Uint8Array[] = [];
  let copied = 0;
  for (const edit of edits) {
    pieces.push(bytes.subarray(copied, byteAt(edit.start)), utf8fromStringLoose(edit.text));
    copied = byteAt(edit.end);
  }
  pieces.push(bytes.subarray(copied));

  const content = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    content.set(piece, filled);
    filled += piece.length;
  }
  return content;
}
