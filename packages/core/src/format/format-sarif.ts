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

function result(finding: Finding & { reason?: string }, ruleIndex: number | undefined, options: PipelineOptions) {
  const { rule, severity, address, chain = [], edit, reason } = finding;
  const place = physical(finding, options);
  const logicalLocations = address === undefined ? undefined : [{ fullyQualifiedName: address, kind: "resource" }];
  const replacement = place &&
    edit && {
      artifactLocation: place.artifactLocation,
      replacements: [{ deletedRegion: place.region, insertedContent: { text: edit.after } }],
    };
  return {
    ruleId: rule,
    ruleIndex,
    level: LEVELS[severity],
    message: textOf(findingLines(finding).join("\n")),
    locations: place || logicalLocations ? [{ physicalLocation: place, logicalLocations }] : undefined,
    relatedLocations: chain.flatMap((step, id) =>
      step.file === undefined ? [] : { id, physicalLocation: physical(step, options), message: textOf(step.text) },
    ),
    fixes: replacement && [{ description: { text: "Respell the ID." }, artifactChanges: [replacement] }],
    suppressions: reason === undefined ? undefined : [{ kind: "inSource", justification: reason }],
  };
}

/** SARIF 2.1.0, for code scanning. */
export function formatSarif(
  { findings, silenced = [], unchecked = [], failures = [] }: Findings,
  options: PipelineOptions = {},
): string {
  const all = [...findings, ...silenced];
  const rules = [...groupBy(all, ({ rule }) => rule)].map(([id, [{ why, links }]]) => ({
    id,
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
        results: all.map((finding) => result(finding, indexes.get(finding.rule), options)),
      },
    ],
  });
}
