import fs from "node:fs";
import path from "node:path";
import type { Document } from "../source/document.js";
import { tooLarge } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { causeOf } from "./disk.js";

/** Reads a stream to its end, or to the limit. A shell's `<(…)` and standard input have no size to ask for. */
async function drain(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > LIMITS.documentBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a state, a plan or a log that the user names, by its path from a directory. `-` is standard input. */
export async function readDocument(file: string, directory = "."): Promise<Document> {
  const name = file === "-" ? "standard input" : file;
  const absolute = path.resolve(directory, file);
  let content: Uint8Array | undefined;
  try {
    const stats = file === "-" ? undefined : fs.statSync(absolute);
    if (!stats?.isFile()) content = await drain(stats ? fs.createReadStream(absolute) : process.stdin);
    else if (stats.size <= LIMITS.documentBytes) content = fs.readFileSync(absolute);
  } catch (error) {
    const cause = causeOf(error);
    throw new InputError(
      cause === "ENOENT" ? `${path.join(directory, file)} does not exist.` : `${name} cannot be read: ${cause}.`,
    );
  }
  if (!content) throw new InputError(`${name} cannot be read: ${tooLarge(LIMITS.documentBytes).cause}.`);
  return { name, content };
}
