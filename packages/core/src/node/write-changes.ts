import fs from "node:fs";
import path from "node:path";
import { changedMeanwhile } from "../edit/plan-changes.js";
import type { FileChange } from "../edit/rewrite.js";
import { InputError, isInputError } from "../source/input-error.js";
import { causeOf } from "./disk.js";
import { temporaryBeside } from "./write-files.js";

/** A change whose new content lies ready beside its file. */
interface Staged {
  readonly change: FileChange;
  readonly target: string;
  readonly temporary: string;
  /** A copy of the old file, so that putting it back needs no room on the disk. */
  readonly backup: string;
}

function stage({ change, target, temporary, backup }: Staged): void {
  if (change.action === "create") {
    if (fs.lstatSync(target, { throwIfNoEntry: false })) throw changedMeanwhile(change.file);
    fs.writeFileSync(temporary, change.content, { flag: "wx", flush: true });
    return;
  }
  if (!fs.readFileSync(target).equals(change.original)) throw changedMeanwhile(change.file);
  fs.accessSync(target, fs.constants.W_OK);
  const { mode, uid, gid } = fs.statSync(target);
  const writeLikeTarget = (file: string, content: Uint8Array): void => {
    fs.writeFileSync(file, content, { flag: "wx", mode, flush: true });
    const made = fs.statSync(file);
    if (made.uid !== uid || made.gid !== gid) fs.chownSync(file, uid, gid);
    fs.chmodSync(file, mode);
  };
  writeLikeTarget(backup, change.original);
  if (change.action === "edit") writeLikeTarget(temporary, change.content);
}

function commit({ change, target, temporary }: Staged): void {
  if (change.action === "delete") fs.rmSync(target);
  else fs.renameSync(temporary, target);
}

function undo({ change, target, backup }: Staged): void {
  if (change.action === "create") fs.rmSync(target);
  else fs.renameSync(backup, target);
}

/**
 * Writes all the changes into a directory, or none. A symbolic link stays one, and a file keeps its mode and owner.
 * It refuses a file that has changed since it was read.
 */
export function writeChanges(directory: string, changes: readonly FileChange[]): void {
  const staged: Staged[] = [];
  const committed: Staged[] = [];
  let current = "";
  try {
    for (const change of changes) {
      current = change.file;
      const given = path.resolve(directory, change.file);
      const target = change.action === "edit" ? fs.realpathSync(given) : given;
      const each = { change, target, temporary: temporaryBeside(target), backup: `${temporaryBeside(target)}.old` };
      staged.push(each);
      stage(each);
    }
    for (const each of staged) {
      current = each.change.file;
      commit(each);
      committed.push(each);
    }
  } catch (error) {
    for (const each of committed) undo(each);
    if (isInputError(error)) throw error;
    throw new InputError(`${current} cannot be written: ${causeOf(error)}. No file was changed.`);
  } finally {
    for (const { temporary, backup } of staged)
      for (const file of [temporary, backup]) if (fs.existsSync(file)) fs.rmSync(file);
  }
}
