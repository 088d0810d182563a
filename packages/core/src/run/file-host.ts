import { fileAccess } from "../evaluate/file-access.js";
import type { Host } from "../evaluate/scope.js";
import type { Inputs } from "../load/inputs.js";
import { LIMITS } from "../source/limits.js";
import { once } from "../source/once.js";
import { joinPath } from "../source/path.js";
import { unseen } from "./causes.js";

/** Lets `file()` and its kin read regular files in the repository, or else in the modules' own folders. */
export function createHost({ files, repository, root, nodes, engine, outOfSight }: Inputs): Host {
  const allowed = once(() => {
    if (repository !== undefined) return [repository];
    const directories = new Set([".", ...nodes.map(({ module }) => module.directory)]);
    return [...directories].flatMap((each) => files.realPath(each) ?? []);
  });
  const access = fileAccess(files, {
    pathOf: (given) => joinPath(root.module.directory, given),
    allowed,
    missing: outOfSight.builtFiles ? unseen("it names a file that the pipeline may make") : "missing",
  });
  return { engine, work: LIMITS.work, ...access };
}
