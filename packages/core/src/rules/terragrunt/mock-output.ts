import type { Fact } from "../../model/fact.js";
import type { Graph } from "../../model/graph.js";
import { defineRule, type Problem } from "../../pack/rule.js";
import { groupBy } from "../../source/group-by.js";

/** A provider's tags and labels go on objects, and do not decide where it looks for them. */
const DECORATION = /(?:^|[._])(?:tags|labels)(?:\.|$)/;

function findMocks(graph: Graph): Problem[] {
  const mocks = graph.unit?.mocks;
  if (!mocks?.size) return [];
  const problemIn = (
    fact: Fact<unknown> | undefined,
    what: string,
    result: string,
    place: Partial<Problem>,
  ): Problem[] => {
    const name = fact?.kind === "unknown" ? fact.mock : undefined;
    const mock = mocks.get(name ?? "");
    if (name === undefined || !mock) return [];
    const message = `${what} comes from a mock of dependency "${name}", since ${mock.because}. ${result}`;
    return [{ ...place, message, fix: mock.fix, chain: [{ text: "mock_outputs", at: mock.at }] }];
  };

  const inImports = graph.requests().flatMap(({ address, id, identity, idAt, unknownAddress, existing }) => {
    if (existing) return [];
    const result = "The mock itself is imported, or is not found.";
    return [
      ...problemIn(id, "The ID", result, { address, at: idAt }),
      ...problemIn(identity, "The identity", result, { address, at: idAt }),
      ...problemIn(unknownAddress?.fact, "The address", result, { address, at: unknownAddress?.at }),
    ].slice(0, 1);
  });
  const inProviders = [...groupBy(graph.imports(), ({ provider }) => provider.address).values()].flatMap(
    ([{ provider, address }, ...others]) =>
      provider
        .settings()
        .filter((setting) => !DECORATION.test(setting))
        .flatMap((setting) =>
          problemIn(
            provider.get(setting),
            `The ${setting} of provider ${provider.name}`,
            "The object is sought in the wrong place.",
            {
              address,
              also: others.map((each) => each.address),
              at: provider.at(setting),
            },
          ),
        ),
  );
  return [...inImports, ...inProviders];
}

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
