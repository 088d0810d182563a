import type { Explanation } from "../explain/explanation.js";
import type { Finding } from "../report/report.js";
import { PRODUCT_NAMES } from "../version/engine.js";
import type { Product } from "../version/traits.js";
import { counted, Page, type TerminalOptions, type Tone } from "./page.js";
import { writeFinding } from "./terminal-findings.js";

const MOST_LISTED = 20;

function labelOf({ severity, likely }: Finding): readonly [string, Tone] {
  if (severity === "info") return ["NOTE   ", "blue"];
  return likely ? ["LIKELY ", "yellow"] : ["CAUSE  ", "red"];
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
    ...(engine ? [`${PRODUCT_NAMES[engine.product as Product]} ${engine.version} (${engine.source})`] : []),
    ...Object.entries(providers).map(([name, version]) => `${name} ${version}`),
    statuses[configuration.status],
  ].join("; ");
}

function tally({ failed, findings, unrecognised, next }: Explanation): string {
  const causes = findings.filter(({ severity }) => severity !== "info");
  const likely = causes.filter((each) => each.likely).length;
  const parts = [
    causes.length > likely && counted(causes.length - likely, "known cause"),
    likely > 0 && counted(likely, "likely cause"),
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
  const isFirst = ({ rule }: Finding): boolean => explained.size < explained.add(rule).size;
  writeSome(page, explanation.findings, (finding) => {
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
