import { findingLines, pathFrom, type Findings, type PipelineOptions } from "./finding-text.js";
import { inert, visible } from "./page.js";

const LEVELS = { error: "error", warning: "warning", info: "notice" } as const;

const escapeData = (text: string): string => inert(visible(text)).replaceAll("%", "%25");
const escapeProperty = (text: string): string => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function annotation(
  level: string,
  properties: Record<string, string | number | undefined>,
  lines: readonly string[],
): string {
  const set = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escapeProperty(String(value))}`,
  );
  return `::${level} ${set.join(",")}::${lines.map(escapeData).join("%0A")}\n`;
}

/** Annotations for GitHub Actions. */
export function formatGithub(
  { findings, failures = [], unchecked = [] }: Findings,
  options: PipelineOptions = {},
): string {
  const annotations = findings.map((finding) => {
    const { file, line, endLine, column, endColumn, rule } = finding;
    const columns = line === endLine ? { col: column, endColumn } : {};
    const place = file === undefined ? {} : { file: pathFrom(options, file), line, endLine, ...columns };
    return annotation(LEVELS[finding.severity], { ...place, title: rule }, findingLines(finding));
  });
  const failed = failures.map(({ root, message }) =>
    annotation("error", { title: "tfcustoms" }, [root === undefined ? message : `${root}: ${message}`]),
  );
  const gaps = [...new Set(unchecked.map(({ message, fix = "" }) => `${message} ${fix}`.trim()))];
  return [
    ...annotations,
    ...failed,
    ...(gaps.length > 0 ? [annotation("notice", { title: "Not checked" }, gaps.slice(0, 20))] : []),
  ].join("");
}
