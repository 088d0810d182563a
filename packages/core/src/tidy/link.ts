import { code, writeTemplate } from "../edit/write-hcl.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { noEvidence, type Evidence } from "./evidence.js";
import type { GeneratedResource } from "./generated-resource.js";
import { IdentifierIndex } from "./identifier-index.js";
import { identifiersOf } from "./identifiers.js";
import { stringsIn } from "./strings.js";
import { withoutCycles, type Edge } from "./without-cycles.js";

/** The graph of the same module, with more values of `--given`. */
export type GraphWith = (given: Readonly<Record<string, string>>) => Graph;

/** What the IDs of some objects of one provider configuration agree on, such as their account. */
function agreedGivens(resources: readonly Resource[], evidence: ReadonlyMap<string, Evidence>): Record<string, string> {
  const shown = resources.flatMap((resource) => {
    const { provider, address } = resource;
    const { attributes, identity = {} } = evidence.get(address) ?? noEvidence();
    const id = attributes.get("arn") ?? attributes.get("id") ?? valueOf(resource.attribute("id"));
    return Object.entries(provider.declaration?.tidy?.().givenBy?.(id ?? "", identity) ?? {});
  });
  const agreed = [...groupBy(shown, ([key]) => key).values()].filter((all) =>
    all.every(([, value]) => value === all[0][1]),
  );
  return Object.fromEntries(agreed.map(([first]) => first));
}

/** The identifiers of all the resources of the root module. */
export function indexModule(
  graph: Graph,
  graphWith: GraphWith,
  evidence: ReadonlyMap<string, Evidence>,
): IdentifierIndex {
  const graphs = new Map([["{}", graph]]);
  const resources = graph.resources().filter(({ module }) => module === "");
  const identifiers = [...groupBy(resources, ({ provider }) => provider).values()].flatMap((some) => {
    const given = agreedGivens(some, evidence);
    const informed = remember(graphs, JSON.stringify(given), () => graphWith(given));
    return some.flatMap((each) =>
      identifiersOf(each, informed.resource(each.address) ?? each, evidence.get(each.address)),
    );
  });
  return new IdentifierIndex(identifiers);
}

const blockOf = ({ type, name }: Resource): string => `${type}.${name}`;

/** The references that are written already, as far as they can be reached from some blocks. */
function writtenEdges(graph: Graph, starts: readonly string[]): Edge[] {
  const reached = new Set(starts);
  const edges: Edge[] = [];
  for (const from of reached) {
    for (const to of graph.references(from)) {
      edges.push({ from, to });
      reached.add(to);
    }
  }
  return edges;
}

/** Turns the IDs, ARNs and names of other objects into references. It gives how many would close a cycle, and stay. */
export function link(graph: Graph, index: IdentifierIndex, resources: readonly GeneratedResource[]): number {
  const links = resources.flatMap((generated) => {
    const tags = generated.resource.provider.declaration?.tagArguments;
    return stringsIn(generated.body).flatMap((written) => {
      const { expression, argument } = written;
      const isFree = !generated.rewritten.has(expression) && argument.replacement === undefined;
      const isQuoted = expression.file.text[expression.start] === '"';
      const pieces =
        isFree && isQuoted && !tags?.includes(argument.name) ? index.link(generated.resource, written) : undefined;
      if (!pieces) return [];
      const from = blockOf(generated.resource);
      const edges = pieces.flatMap((piece) => (typeof piece === "string" ? [] : { from, to: blockOf(piece.resource) }));
      return { generated, written, pieces, edges };
    });
  });
  const wanted = (isUnderKey: boolean): Edge[] =>
    links.filter(({ written }) => written.isUnderKey === isUnderKey).flatMap(({ edges }) => edges);
  const fixed = writtenEdges(
    graph,
    links.flatMap(({ edges }) => edges.map(({ to }) => to)),
  );
  // What an object is made of comes before what its policy mentions.
  const structural = withoutCycles(fixed, wanted(false));
  const allowed = new Set([...structural, ...withoutCycles([...fixed, ...structural], wanted(true))]);

  const made = links.filter(({ edges }) => edges.every((edge) => allowed.has(edge)));
  for (const { generated, written, pieces } of made) {
    const template = pieces.map((piece) =>
      typeof piece === "string" ? piece : { expression: `${piece.resource.address}.${piece.attribute}` },
    );
    generated.rewritten.set(written.expression, code(writeTemplate(template)));
  }
  return links.length - made.length;
}
