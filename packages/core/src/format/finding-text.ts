import type { Finding, Report } from "../report/report.js";
import { joinPath } from "../source/path.js";
import { placeOf } from "./page.js";

/** What the formats for a pipeline need of a report. An explanation has its findings too. */
export type Findings = Pick<Report, "findings"> & Partial<Report>;

/** How the formats for a pipeline name files. */
export interface PipelineOptions {
  /** The checked directory, from the repository's root, which is where a pipeline's paths start. */
  readonly directory?: string | undefined;
}

export const pathFrom = ({ directory = "." }: PipelineOptions, file: string): string => joinPath(directory, file);

/** A finding as plain lines: what will happen, the chain, and the way out. */
export const findingLines = ({ address, message, chain = [], suggestedId, fix, unlessImported }: Finding): string[] => [
  address === undefined ? message : `${address}: ${message}`,
  ...chain.map((step) => `Via ${step.text}${step.file === undefined ? "" : ` (${placeOf(step)})`}`),
  ...(suggestedId === undefined ? [] : [`Suggested ID: ${suggestedId}`]),
  ...(fix === undefined ? [] : `Fix: ${fix}`.split(/\n(?= {2})/)),
  ...(unlessImported === undefined ? [] : [unlessImported]),
];

/** What a heading says of a finding that an unseen state may make harmless. */
export const UNLESS_IMPORTED = "unless imported already";

/** What a page says once for all such findings. */
export const provisosOf = (findings: readonly Finding[]): string[] => [
  ...new Set(findings.flatMap(({ unlessImported }) => unlessImported ?? [])),
];
