import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import type { Host } from "../evaluate/scope.js";
import type { Inputs } from "../load/inputs.js";
import { isUnreadable } from "../source/files.js";
import { LIMITS } from "../source/limits.js";
import { once, remember } from "../source/once.js";
import { childPath, isWithin, joinPath } from "../source/path.js";
import { unseen } from "./causes.js";

const FORBIDDEN = /(?:^|\/)\.git(?:\/|$)|\.tfstate(?:$|[./])/i;

/** Lets `file()` and its kin read regular files in the repository, or else in the modules' own folders. */
export function createHost({ files, repository, root, nodes, engine, outOfSight }: Inputs): Host {
  const allowed = once(() => {
    const directories = repository === undefined ? [".", ...new Set(nodes.map(({ module }) => module.directory))] : [];
    return [
      ...(repository === undefined ? [] : [repository]),
      ...directories.flatMap((each) => files.realPath(each) ?? []),
    ];
  });
  const isAllowed = (real: string): boolean => !FORBIDDEN.test(real) && allowed().some((each) => isWithin(each, real));
  const outside = unseen("it names a file outside the repository, or one that is not read");
  const contents = new Map<string, ReturnType<Host["readFile"]>>();
  const listings = new Map<string, ReturnType<Host["listFiles"]>>();

  /** The path from the checked directory, whether anything is there, and whether it may be read. */
  const resolve = (given: string): { path: string; exists: boolean } | undefined => {
    const path = joinPath(root.module.directory, given);
    const real = files.realPath(path);
    return given.startsWith("~") || !isAllowed(real ?? path)
      ? undefined
      : { path: real ?? path, exists: real !== undefined };
  };

  const listBelow = (top: string): ReturnType<Host["listFiles"]> => {
    const found: string[] = [];
    const directories = ["."];
    for (const directory of directories) {
      for (const { name, kind, link } of files.list(joinPath(top, directory)) ?? []) {
        // What lies behind a linked folder may be outside, or a cycle.
        if (kind === "directory" && link) return outside;
        if (kind === "directory" && name !== ".git") directories.push(childPath(directory, name));
        else if (kind === "file") found.push(childPath(directory, name));
      }
    }
    return found;
  };

  return {
    engine,
    work: LIMITS.work,
    readFile: (given) =>
      remember(contents, given, () => {
        const place = resolve(given);
        if (!place) return outside;
        if (!place.exists)
          return outOfSight.builtFiles ? unseen("it names a file that the pipeline may make") : "missing";
        const content = files.read(place.path, LIMITS.fileBytes);
        if (!isUnreadable(content)) return typeof content === "string" ? utf8fromStringLoose(content) : content;
        return unseen(`it names a file that cannot be read: ${content.cause}`);
      }),
    listFiles: (given) =>
      remember(listings, given, () => {
        const place = resolve(given);
        return place ? listBelow(place.path) : outside;
      }),
  };
}
