import fs from "node:fs";
import path from "node:path";
import { InputError } from "../source/input-error.js";
import { causeOf } from "./disk.js";

/** Writes a file that does not exist yet. It never overwrites one. */
export function writeNewFile(file: string, text: string): void {
  try {
    fs.writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    const cause = causeOf(error);
    if (cause === "EEXIST") throw new InputError(`${file} exists, and is never overwritten. Name another file.`);
    throw new InputError(`${file} cannot be written: ${cause === "ENOENT" ? "its folder does not exist" : cause}.`);
  }
}

/** Replaces a file's content all at once. A symbolic link stays one, and the file keeps its mode and owner. */
export function replaceFile(file: string, content: Uint8Array): void {
  const real = fs.realpathSync(file);
  const { mode, uid, gid } = fs.statSync(real);
  // The engine ignores a file whose name starts with a dot, should one be left behind.
  const temporary = path.join(path.dirname(real), `.${path.basename(real)}.${process.pid}.tmp`);
  try {
    fs.writeFileSync(temporary, content, { flag: "wx", mode, flush: true });
    const made = fs.statSync(temporary);
    if (made.uid !== uid || made.gid !== gid) fs.chownSync(temporary, uid, gid);
    fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, real);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw new InputError(`${file} cannot be written: ${causeOf(error)}. It is unchanged.`);
  }
}
