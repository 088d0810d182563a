import { childPath } from "../source/path.js";
import { compareVersions } from "../version/version.js";
import { readText } from "./cache.js";
import type { Configuration } from "./configuration.js";
import { textOf } from "./values.js";

const MISE = /^[ \t]*"?(?:[\w:/-]+[:/])?terragrunt"?[ \t]*=[ \t]*["']v?(\d+\.\d+(?:\.\d+)?)["']/m;
const PINS = {
  ".terragrunt-version": /^[ \t]*v?(\d+\.\d+\.\d+)/,
  ".tool-versions": /^terragrunt[ \t]+v?(\d+\.\d+\.\d+)/m,
  "mise.toml": MISE,
  ".mise.toml": MISE,
};

/** The version that a version manager's file pins, in the unit or above it. */
function pinnedVersion({ reading: { checkout }, own }: Configuration): string | undefined {
  const repository = checkout.repositoryOf(own.directory);
  for (const folder of checkout.upwards(own.directory)) {
    for (const [name, pattern] of Object.entries(PINS)) {
      const path = childPath(folder, name);
      const version =
        checkout.entryIn(folder, name)?.kind === "file" && pattern.exec(readText(checkout, path) ?? "")?.[1];
      if (version) return version;
    }
    if (folder === repository) break;
  }
  return undefined;
}

/** Whether Terragrunt is 1.0 or later, where a pin or the unit's constraint tells. */
export function isVersion1(configuration: Configuration): boolean | undefined {
  const pinned = pinnedVersion(configuration);
  if (pinned !== undefined) return compareVersions(pinned, "1.0.0") >= 0;
  const constraint = textOf(configuration.argument("terragrunt_version_constraint"))?.trim() ?? "";
  const [, operator = "=", major] = /^(>=?|~>|=)?\s*v?(\d+)/.exec(constraint) ?? [];
  if (major === undefined) return undefined;
  if (major !== "0") return true;
  return operator.startsWith(">") ? undefined : false;
}
