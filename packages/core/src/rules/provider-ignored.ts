import { valueOf } from "../model/fact.js";
import type { ProviderConfig } from "../model/provider-config.js";
import { defineRule } from "../pack/rule.js";
import { providerIgnoredLogs } from "./logs/provider-ignored.js";

/** The dimensions in which two configurations are known to differ, each with both values. */
function differences(one: ProviderConfig, other: ProviderConfig): { name: string; one: string; other: string }[] {
  return Object.keys(one.declaration?.scopes ?? {}).flatMap((name) => {
    const [a, b] = [valueOf(one.scope(name)), valueOf(other.scope(name))];
    return a !== undefined && b !== undefined && a !== b ? [{ name, one: a, other: b }] : [];
  });
}

/** The engine will use another configuration than the resource's. */
export const providerIgnored = defineRule({
  name: "provider-ignored",
  severity: "warning",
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
  logs: providerIgnoredLogs,
});
