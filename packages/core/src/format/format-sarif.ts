import { isFixable } from "../fix/agreed-edits.js";
import type { Finding, Placed } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { findingLines, pathFrom, type Findings, type PipelineOptions } from "./finding-text.js";
import { formatJson } from "./format-json.js";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** Viewers read `[text](1)` as a link and `{0}` as a placeholder. */
const textOf = (text: string): { text: string } => ({
  text: text.replace(/\](?=\()/g, "\\]").replace(/\{(\d+)\}/g, "{{$1}}"),
});

function physical({ file, line, column, endLine, endColumn }: Placed, options: PipelineOptions) {
  if (file === undefined) return undefined;
  const uri = pathFrom(options, file).split("/").map(encodeSegment).join("/");
  const region = line === undefined ? undefined : { startLine: line, startColumn: column, endLine, endColumn };
  return { artifactLocation: { uri }, region };
}

/** A lone surrogate has no encoding. */
const encodeSegment = (segment: string): string => encodeURIComponent(segment.replace(/\p{Cs}/gu, "\uFFFD"));

function fixOf({ edit, edits = [], fix }: Finding, options: PipelineOptions) {
  const artifactChanges = [...groupBy(edits, ({ file }) => file).values()].map((inFile) => ({
    artifactLocation: physical(inFile[0], options)?.artifactLocation,
    replacements: inFile.map((each) => ({
      deletedRegion: physical(each, options)?.region,
      insertedContent: { text: each.text },
    })),
  }));
  return { description: textOf(edit ? "Respell the ID." : (fix ?? "Mend it.")), artifactChanges };
}

function result(finding: Finding, ruleIndex: number | undefined, fallback: Placed, options: PipelineOptions) {
  const { rule, severity, address, chain = [] } = finding;
  const place = physical(finding.file === undefined ? fallback : finding, options);
  const logicalLocations = address === undefined ? undefined : [{ fullyQualifiedName: address, kind: "resource" }];
  return {
    ruleId: rule,
    ruleIndex,
    level: LEVELS[severity],
    message: textOf(findingLines(finding).join("\n")),
    locations: [{ physicalLocation: place, logicalLocations }],
    relatedLocations: chain.flatMap((step, id) =>
      step.file === undefined ? [] : { id, physicalLocation: physical(step, options), message: textOf(step.text) },
    ),
    fixes: isFixable(finding) ? [fixOf(finding, options)] : undefined,
  };
}

/**
 * SARIF 2.1.0, as GitHub's code scanning accepts it. GitHub refuses a result without a file, so such a finding is put
 * on a file of its root module. It ignores suppressions, so silenced findings are left out.
 */
export function formatSarif(
  { findings, basis = [], unchecked = [], failures = [] }: Findings,
  options: PipelineOptions = {},
): string {
  const summaries = new Map(findings.map(({ rule, summary }) => [rule, summary]));
  const filesOfRoots = new Map(basis.map(({ root, file }) => [root, file]));
  const fallbackFor = ({ root }: Finding): Placed => ({ file: filesOfRoots.get(root) ?? "main.tf", line: 1 });
  const rules = [...groupBy(findings, ({ rule }) => rule)].map(([id, [{ why, links }]]) => ({
    id,
    shortDescription: { text: summaries.get(id) ?? id },
    fullDescription: { text: why },
    help: { text: why },
    helpUri: links?.[0],
  }));
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const notifications = [
    ...failures.map(({ message }) => ({ level: "error", message: textOf(message) })),
    ...unchecked.map(({ message, fix = "" }) => ({
      level: "note",
      message: textOf(`Not checked: ${message} ${fix}`.trim()),
    })),
  ];
  return formatJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "tfcustoms", rules } },
        columnKind: "utf16CodeUnits",
        invocations: [{ executionSuccessful: failures.length === 0, toolExecutionNotifications: notifications }],
        results: findings.map((finding) => result(finding, indexes.get(finding.rule), fallbackFor(finding), options)),
      },
    ],
  });
}
