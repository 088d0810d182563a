import type { Fact } from "../../model/fact.js";
import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";
import { groupBy } from "../../source/group-by.js";

/** A provider's tags and labels go on objects, and do not decide where it looks for them. */
const DECORATION = /(?:^|[._])(?:tags|labels)(?:\.|$)/;

/** A value that a mock may have reached: its name in a message, what follows from that, and where it is reported. */
interface Use {
  readonly fact: Fact<unknown> | undefined;
  readonly what: string;
  readonly result: string;
  readonly place: Pick<Problem, "address" | "also" | "at">;
}

function judge({ fact, what, result, place }: Use, { unit }: Graph): Problem[] {
  const name = fact?.kind === "unknown" ? fact.mock : undefined;
  const mock = name === undefined ? undefined : unit?.mocks.get(name);
  if (name === undefined || !mock) return [];
  const message = `${what} comes from a mock of dependency "${name}", since ${mock.because}. ${result}`;
  return [{ ...place, message, fix: mock.fix, chain: [{ text: "mock_outputs", at: mock.at }] }];
}

/** At most one problem for each import. */
function mocksInImports(graph: Graph): Problem[] {
  const result = "The mock itself is imported, or is not found.";
  return graph.requests().flatMap(({ address, id, identity, idAt, unknownAddress, existing }) => {
    if (existing) return [];
    const uses: Use[] = [
      { fact: id, what: "The ID", result, place: { address, at: idAt } },
      { fact: identity, what: "The identity", result, place: { address, at: idAt } },
      { fact: unknownAddress?.fact, what: "The address", result, place: { address, at: unknownAddress?.at } },
    ];
    return uses.flatMap((use) => judge(use, graph)).slice(0, 1);
  });
}

function mocksInProviders(graph: Graph): Problem[] {
  const result = "The object is sought in the wrong place.";
  const byProvider = groupBy(graph.imports(), ({ provider }) => provider.address);
  return [...byProvider.values()].flatMap(([{ provider, address }, ...others]) => {
    const also = others.map((each) => each.address);
    const settings = provider.settings().filter((setting) => !DECORATION.test(setting));
    return settings.flatMap((setting) => {
      const what = `The ${setting} of provider ${provider.name}`;
      const place = { address, also, at: provider.at(setting) };
      return judge({ fact: provider.get(setting), what, result, place }, graph);
    });
  });
}

const findMocks = (graph: Graph): Problem[] =>
  graph.unit?.mocks.size ? [...mocksInImports(graph), ...mocksInProviders(graph)] : [];

/** A dependency's mock reaches an import ID or a provider. */
export const mockOutput = defineRule({
  name: "mock-output",
  severity: "warning",
  summary: "A mock output reaches an import ID or its provider",
  why: "Where a dependency has no real output, Terragrunt passes the mock on with one warning at most, and the engine takes it for real.",
  fix: "Apply the dependency first.",
  links: [
    "https://github.com/gruntwork-io/terragrunt/issues/1998",
    "https://github.com/gruntwork-io/terragrunt/issues/2917",
  ],
  graph: findMocks,
  behind: ["core/non-existent-object", { from: "provider" }],
});
