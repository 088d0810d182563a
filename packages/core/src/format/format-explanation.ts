import type { Cause, Explanation } from "../explain/explanation.js";
import type { Finding } from "../report/report.js";
import { counted } from "../source/wording.js";
import { Page, type TerminalOptions, type Tone } from "./page.js";
import { describeEngine } from "./summary.js";
import { writeFinding } from "./terminal-findings.js";

const MOST_LISTED = 20;

function labelOf({ severity, likely, symptom }: Cause): readonly [string, Tone] {
  if (severity === "info") return ["NOTE   ", "blue"];
  if (symptom) return ["SYMPTOM", "yellow"];
  return likely ? ["LIKELY ", "yellow"] : ["CAUSE  ", "red"];
}

/** Known causes, then likely ones, then symptoms and notes, so that a long list loses the least telling. */
function mostTellingFirst(causes: readonly Cause[]): Cause[] {
  const rankOf = ({ severity, likely, symptom }: Cause): number => {
    if (severity === "info") return 3;
    return symptom ? 2 : Number(likely === true);
  };
  return causes.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function writeSome<T>(page: Page, items: readonly T[], write: (item: T) => void): void {
  items.slice(0, MOST_LISTED).forEach(write);
  if (items.length <= MOST_LISTED) return;
  page.gap();
  page.line([`… and ${items.length - MOST_LISTED} more; --format json lists them.`, "dim"]);
}

function describeBasis({ engine, providers, configuration }: Explanation): string {
  const statuses = {
    read: "read with the configuration",
    absent: "no configuration here: run it in the root module to learn more",
    unreadable: `the configuration was left out: ${configuration.because ?? ""}`,
  };
  return [
    ...(engine ? [describeEngine(engine)] : []),
    ...Object.entries(providers).map(([name, version]) => `${name} ${version}`),
    statuses[configuration.status],
  ].join("; ");
}

function tally({ failed, findings, unrecognised, next }: Explanation): string {
  const causes = findings.filter(({ severity }) => severity !== "info");
  const known = causes.filter((each) => !each.likely).length;
  const symptoms = causes.filter((each) => each.symptom).length;
  const likely = causes.length - known - symptoms;
  const parts = [
    known > 0 && counted(known, "known cause"),
    likely > 0 && counted(likely, "likely cause"),
    symptoms > 0 && counted(symptoms, "symptom"),
    unrecognised.length > 0 && `${counted(unrecognised.length, "error")} not recognised`,
  ].filter(Boolean);
  if (failed && parts.length === 0) parts.push("the log holds no error of the engine. Pass its errors too, with 2>&1");
  const ahead = next.length > 0 ? ` ${counted(next.length, "more fault")} in the configuration.` : "";
  return `${failed ? `The run failed: ${parts.join(", ")}.` : "The log shows no failure."}${ahead}`;
}

/** An explanation for a terminal, the main cause first. */
export function formatExplanation(explanation: Explanation, options?: TerminalOptions): string {
  const page = new Page(options);
  const explained = new Set<string>();
  const isFirst = ({ rule }: Finding): boolean => {
    const wasExplained = explained.has(rule);
    explained.add(rule);
    return !wasExplained;
  };
  writeSome(page, mostTellingFirst(explanation.findings), (finding) => {
    const { type, address = type && `some ${type}` } = finding;
    writeFinding(page, { ...finding, address }, isFirst(finding), labelOf(finding));
  });
  writeSome(page, explanation.unrecognised, ({ heading, excerpt, address, logLine }) => {
    page.gap();
    page.line(["UNKNOWN", "yellow"], " ", [`line ${logLine} of the log  `, "cyan"], [address ?? "", "bold"]);
    page.paragraph("  ", heading);
    if (excerpt !== undefined) page.paragraph("  ", excerpt, "dim");
  });
  if (explanation.adopt !== undefined) {
    page.gap();
    page.line(["ADOPT  ", "green"], " Add this to the root module, and plan again:");
    page.gap();
    for (const line of explanation.adopt.trimEnd().split("\n")) page.line(line);
  }
  writeSome(page, explanation.next, (finding) => {
    writeFinding(page, finding, isFirst(finding), ["NEXT   ", finding.severity === "error" ? "red" : "yellow"]);
  });
  for (const { message } of explanation.failures) {
    page.gap();
    page.line(["FAILED ", "red"], " ", message);
  }
  page.gap();
  page.paragraph("", describeBasis(explanation), "dim");
  page.line([tally(explanation), explanation.failed ? "red" : "green"]);
  return page.toString();
}
