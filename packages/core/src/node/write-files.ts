import fs from "node:fs";
import path from "node:path";
import { InputError } from "../source/input-error.js";
import { causeOf } from "./disk.js";

/** The engine ignores a file whose name starts with a dot, should one be left behind. */
export const temporaryBeside = (file: string): string =>
  path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.tmp`);

/** Writes a file that does not exist yet, whole or not at all. It never overwrites one. */
export function writeNewFile(file: string, text: string): void {
  const temporary = temporaryBeside(file);
  const made: string[] = [];
  try {
    // An empty file claims the name, since renaming would overwrite whatever is there.
    for (const each of [file, temporary]) {
      fs.closeSync(fs.openSync(each, "wx"));
      made.push(each);
    }
    fs.writeFileSync(temporary, text, { flush: true });
    fs.renameSync(temporary, file);
  } catch (error) {
    for (const each of made) fs.rmSync(each, { force: true });
    const cause = causeOf(error);
    if (cause === "EEXIST") throw new InputError(`${file} exists, and is never overwritten. Name another file.`);
    throw new InputError(`${file} cannot be written: ${cause === "ENOENT" ? "its folder does not exist" : cause}.`);
  }
}
