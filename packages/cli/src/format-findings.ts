import path from "node:path";
import { ancestors, formatGithub, formatJson, formatMarkdown, formatSarif, type Findings } from "@tfcustoms/core";
import fs from "node:fs";
import type { Project } from "./open-project.js";

export const FINDING_FORMATS = ["text", "json", "sarif", "github", "markdown"] as const;

/** A pipeline names files from the repository's root, or else from where the command was started. */
function directoryInPipeline({ files, directory }: Project): string {
  const { repository } = ancestors(files, ".");
  if (repository === undefined) return directory;
  const real = fs.realpathSync(directory);
  return path.relative(path.resolve(real, repository), real) || ".";
}

/** A result that has findings, in any format but text. */
export function formatFindings(
  format: Exclude<(typeof FINDING_FORMATS)[number], "text">,
  result: Findings,
  project: Project,
): string {
  if (format === "json") return formatJson(result);
  return { sarif: formatSarif, github: formatGithub, markdown: formatMarkdown }[format](result, {
    directory: directoryInPipeline(project),
  });
}
