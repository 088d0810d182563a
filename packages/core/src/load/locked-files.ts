import type { Module } from "../config/module.js";
import { unknown, type Unknown } from "../model/fact.js";
import { UNLOCK } from "../source/git-crypt.js";
import { listed } from "../source/wording.js";

/**
 * Why some declarations of a root module are out of sight, where git-crypt hides files of it. A hidden override file
 * does not count: it may change any block that is in sight, so nothing could be judged.
 */
export function hiddenByLock({ parsedFiles, diagnostics }: Module): Unknown | undefined {
  const locked = parsedFiles.filter(({ file }) =>
    diagnostics.some(({ code, at }) => code === "encrypted" && at.file === file),
  );
  if (locked.length === 0 || locked.some(({ isOverride }) => isOverride)) return undefined;
  return unknown(`git-crypt has encrypted ${listed(locked.map(({ file }) => file.path))}`, `${UNLOCK}.`);
}
