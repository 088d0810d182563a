import { valueOf } from "../model/fact.js";
import type { ProviderConfig } from "../model/provider-config.js";
import { defineRule, type LogSignature } from "../pack/rule.js";

/** The dimensions in which two configurations are known to differ, each with both values. */
function differences(one: ProviderConfig, other: ProviderConfig): { name: string; one: string; other: string }[] {
  return Object.keys(one.declaration?.scopes ?? {}).flatMap((name) => {
    const a = valueOf(one.scope(name));
    const b = valueOf(other.scope(name));
    return a !== undefined && b !== undefined && a !== b ? [{ name, one: a, other: b }] : [];
  });
}

/** The signs that an old engine took the default provider configuration. */
const logs: readonly LogSignature[] = [
  {
    kinds: ["notice"],
    explain: ({ notice }) =>
      notice?.code === "provider-prompt" && {
        message: `The engine asks for the ${notice.argument} of the default ${notice.provider} configuration. Before 0.13 it sets that one up as well, even where every provider block has an alias and -provider names one, and it waits for the answer.`,
        fix: `Add a provider "${notice.provider}" block without an alias that sets ${notice.argument}, or set it in the environment.`,
      },
  },
  {
    text: /provider\.([\w-]{1,80}): "(\w{1,80})": required field is not set/,
    explain: (_event, _context, [, name = "", argument = ""]) => ({
      message: `The default ${name} configuration has no ${argument}. Before 0.13 the import command sets that one up as well, even where every provider block has an alias.`,
      fix: `Add a provider "${name}" block without an alias that sets ${argument}, or set it in the environment.`,
      likely: true,
    }),
  },
  {
    behind: ["core/provider-scope", "core/non-existent-object"],
    explain: (_event, { engine, command, graph, mentions }) =>
      !graph &&
      engine?.has("commandHonoursResourceProvider") === false &&
      !command?.some((word) => word.startsWith("-provider")) &&
      mentions("alias") && {
        message:
          "Before 0.12.10 the import command ignores the resource's `provider` argument, and uses the default configuration.",
        fix: "Pass -provider=NAME.ALIAS, or upgrade.",
        likely: true,
      },
  },
  {
    behind: ["core/provider-scope"],
    explain: (_event, { engine, graph }) =>
      !graph &&
      engine?.has("commandHonoursResourceProvider") === false && {
        message:
          "If the resource has a `provider` argument, the import command ignores it before 0.12.10, and uses the default configuration.",
        fix: "Pass -provider=NAME.ALIAS, or upgrade.",
        likely: true,
      },
  },
];

/** The engine will use another configuration than the resource's. */
export const providerIgnored = defineRule({
  name: "provider-ignored",
  severity: "warning",
  summary: "An old import command ignores the resource's provider",
  concerns: "provider",
  why:
    "Before 0.12.10 the import command ignores a resource's provider argument. It uses the default configuration as " +
    "the resource's module sees it, and records that one in state.",
  supersedes: ["core/provider-scope"],
  example: `# terraform import aws_cloudwatch_log_group.app app
terraform {
  required_version = "~> 0.11.0"
}

provider "aws" {
  region = "us-east-1"
}

provider "aws" {
  alias  = "west"
  region = "us-west-2"
}

resource "aws_cloudwatch_log_group" "app" {
  provider = "aws.west"
  name     = "app"
}`,
  import({ provider, resource }, { engine }) {
    const own = resource.provider;
    if (provider === own || !resource.declaredAt) return undefined;
    const [difference] = differences(provider, own);
    const where = difference
      ? ` It looks in ${difference.name} ${difference.one} and not ${difference.other}: the object is not found, or a namesake is imported.`
      : "";
    return {
      message: `The command uses the provider ${provider.name}, although ${own.name} manages this resource.${where}`,
      fix: engine.has("commandHonoursResourceProvider")
        ? "Drop the -provider flag."
        : `Add -provider=${own.name.replace(/^(?:module\.[^.]+\.)+/, "")} before the address, or upgrade to 0.12.10 or later.`,
      chain: resource.providerChain,
    };
  },
  stateObject(object, graph) {
    if (!object.providerRecorded || object.declaration?.global || graph.providers().length < 2) return undefined;
    const resource = graph.resource(object.address);
    if (!resource || resource.provider === object.provider || !object.provider.declaredAt) return undefined;
    const [difference] = differences(object.provider, resource.provider).filter(
      ({ name }) => object.get(name).kind === "absent",
    );
    if (!difference) return undefined;
    return {
      severity: "info",
      message: `State records ${object.provider.name} (${difference.one}) for this object, and the configuration has ${resource.provider.name} (${difference.other}). If an import did that, state holds a namesake, or nothing will be found.`,
      fix: `Run \`${graph.engine.command} state rm\` on it, and import it again.`,
      at: resource.declaredAt,
    };
  },
  logs,
  behind: ["core/non-existent-object", { from: "provider" }],
  inRuns: { stopsCommand: "with-any-id", importMayPass: true },
});
