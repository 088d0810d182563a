import type { Graph } from "../model/graph.js";
import { isSameObject } from "../objects/same-object.js";
import { indexByName } from "../objects/object-index.js";
import { groupBy } from "../source/group-by.js";
import type { Project } from "./project.js";
import { typeAt } from "./read/log-address.js";
import type { LogMessage } from "./read/log-message.js";
import { importsOf, type LoggedRun } from "./read/logged-run.js";

/** An import whose object a plan destroys at another address. */
interface Importer {
  readonly address: string;
  readonly isCertain: boolean;
}

/** Finds the importer of a destroyed object by the one test of sameness. Undefined where the state is not at hand. */
function byGraph(run: LoggedRun, graph: Graph): (destroyed: string) => Importer[] | undefined {
  const imports = graph.imports().filter(({ address }) => run.activities.get(address)?.action === "import");
  const namesakesOf = indexByName(imports, graph);
  return (destroyed) => {
    const object = graph.stateObject(destroyed);
    // An import that the configuration no longer has, or whose ID is unknown offline, is known to the log alone.
    const namesakes = object ? namesakesOf(object) : [];
    if (!object || namesakes.length === 0) return undefined;
    return namesakes.flatMap((target) => {
      const isSame = isSameObject(target, object, graph);
      return isSame === false ? [] : { address: target.address, isCertain: isSame === true };
    });
  };
}

/** Finds it by all that a log tells of an object: its kind and its ID. */
function byLog(run: LoggedRun, project: Project): (destroyed: string) => Importer[] {
  const nameOf = (address: string): string | undefined => {
    const type = typeAt(address) ?? "";
    const declaration = project.declaration(type);
    const id = run.activities.get(address)?.id;
    return id === undefined || declaration?.logical ? undefined : `${declaration?.manages?.kind ?? type} ${id}`;
  };
  const importers = groupBy(importsOf(run), ({ address }) => nameOf(address));
  // The log does not show the region or account of either.
  return (destroyed) =>
    (importers.get(nameOf(destroyed) ?? "") ?? []).map(({ address }) => ({ address, isCertain: false }));
}

/** A notice for each object that a plan imports at one address and destroys at another. */
export function destroyedImports(run: LoggedRun, graph: Graph | undefined, project: Project): LogMessage[] {
  if (run.destroyed.length === 0) return [];
  const inGraph = graph && project.attempt(() => byGraph(run, graph));
  const inLog = byLog(run, project);
  return run.destroyed.flatMap(({ address, logLine }) => {
    const [importer] = project.attempt(() => inGraph?.(address)) ?? inLog(address);
    if (!importer) return [];
    const notice = { code: "destroyed-elsewhere", address, isCertain: importer.isCertain } as const;
    return { kind: "notice", notice, heading: "", detail: "", logLine, run, address: importer.address };
  });
}
