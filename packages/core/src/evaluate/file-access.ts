import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { isUnreadable, type Files } from "../source/files.js";
import { isLocked, UNLOCK } from "../source/git-crypt.js";
import { LIMITS } from "../source/limits.js";
import { remember } from "../source/once.js";
import { childPath, isWithin } from "../source/path.js";
import { unknownValue, type UnknownValue } from "../value/value.js";
import type { Host } from "./scope.js";

const FORBIDDEN = /(?:^|\/)\.git(?:\/|$)|\.tfstate(?:$|[./])/i;

/** Where `file()` and its kin may read. */
export interface Reach {
  /** The path from the checked directory, for a path in an expression. */
  pathOf(given: string): string;
  /** The real paths of the folders that may be read. */
  allowed(): readonly string[];
  /** What a file that does not exist gives. */
  readonly missing: "missing" | UnknownValue;
}

const unread = (because: string, settle?: string): UnknownValue => unknownValue({ engine: "has", because, settle });

/** Lets `file()` and its kin read the regular files in some folders, but for state and Git's own. */
export function fileAccess(files: Files, reach: Reach): Pick<Host, "readFile" | "listFiles"> {
  const isAllowed = (real: string): boolean =>
    !FORBIDDEN.test(real) && reach.allowed().some((each) => isWithin(each, real));
  const outside = unread("it names a file outside the repository, or one that is not read");
  const contents = new Map<string, ReturnType<Host["readFile"]>>();
  const listings = new Map<string, ReturnType<Host["listFiles"]>>();

  /** The path from the checked directory and whether anything is there. Undefined where it may not be read. */
  const resolve = (given: string): { path: string; exists: boolean } | undefined => {
    const path = reach.pathOf(given);
    const real = files.realPath(path);
    return given.startsWith("~") || !isAllowed(real ?? path) ? undefined : { path, exists: real !== undefined };
  };

  const listBelow = (top: string): ReturnType<Host["listFiles"]> => {
    const found: string[] = [];
    const directories = ["."];
    for (const directory of directories) {
      for (const { name, kind, link } of files.list(directory === "." ? top : childPath(top, directory)) ?? []) {
        // What lies behind a linked folder may be outside, or a cycle.
        if (kind === "directory" && link) return outside;
        if (kind === "directory" && name !== ".git") directories.push(childPath(directory, name));
        else if (kind === "file") found.push(childPath(directory, name));
      }
    }
    return found;
  };

  return {
    readFile: (given) =>
      remember(contents, given, () => {
        const place = resolve(given);
        if (!place) return outside;
        if (!place.exists) return reach.missing;
        const content = files.read(place.path, LIMITS.fileBytes);
        if (isUnreadable(content)) return unread(`it names a file that cannot be read: ${content.cause}`);
        if (isLocked(content)) return unread("it names a file that is encrypted by git-crypt", `${UNLOCK}.`);
        return typeof content === "string" ? utf8fromStringLoose(content) : content;
      }),
    listFiles: (given) =>
      remember(listings, given, () => {
        const place = resolve(given);
        return place ? listBelow(place.path) : outside;
      }),
  };
}
