import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import { typeAt } from "./read/log-address.js";
import type { LoggedRun } from "./read/logged-run.js";
import type { Project } from "./project.js";

/** An import that an error without an address may be about. */
export interface OpenImport {
  readonly address: string;
  readonly type: string;
  readonly id: string | undefined;
  /** Whether there is a sign against it: the log never gets past its importer, or its type refuses its ID. */
  readonly isStuck: boolean;
}

function ofGraph(graph: Graph): Omit<OpenImport, "isStuck">[] {
  const imports = graph
    .imports()
    .map(({ address, resource, id }) => ({ address, type: resource.type, id: valueOf(id) }));
  if (imports.length > 0) return imports;
  // The import blocks are gone or elsewhere. The commonest wrong ID is the `id` in an old state.
  return graph.resources().map(({ address, type }) => {
    const stored = graph.stateObject(address)?.get("id");
    return { address, type, id: stored && valueOf(stored) };
  });
}

/** What a run began and did not finish, or where the log does not list that, the imports of the configuration. */
export function openImportsOf(run: LoggedRun, graph: Graph | undefined, project: Project): OpenImport[] {
  const open = [...run.activities.values()].filter(({ stage }) => stage !== "done");
  if (open.length > 0 || !graph) {
    return open.map(({ address, id, stage }) => ({
      address,
      type: typeAt(address) ?? "",
      id,
      isStuck: stage === "started",
    }));
  }
  return (project.attempt(() => ofGraph(graph)) ?? [])
    .filter(({ address }) => run.activities.get(address)?.stage !== "done")
    .map((each) => {
      const { id: grammar, notImportable } = project.declaration(each.type) ?? {};
      const isWrong = (id: string): boolean => grammar?.parse(id) === undefined || grammar.validate?.(id) !== undefined;
      const isStuck =
        notImportable !== undefined || (grammar !== undefined && each.id !== undefined && isWrong(each.id));
      return { ...each, isStuck };
    });
}
