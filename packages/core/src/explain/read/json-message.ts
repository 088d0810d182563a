import { isObject, objectOf, textOf, type JsonObject } from "../../source/document.js";
import { argumentOf, entryOf, type Entry } from "./entry.js";
import type { Line } from "./log-lines.js";
import type { PlanRemarks } from "./plan-remarks.js";
import type { Transcript } from "./transcript.js";

const VERBS: Readonly<Record<string, string>> = { replace: "replaced", delete: "destroyed" };

/** The JSON object on a line of `-json`, `TF_LOG=json` or a log shipper. */
export function parseMessage(text: string): JsonObject | undefined {
  const start = text.indexOf('{"');
  if (start < 0 || !/"(?:@level|log|msg)":/.test(text)) return undefined;
  try {
    const json: unknown = JSON.parse(text.slice(start));
    return isObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

function diagnosticEntry(diagnostic: JsonObject, logLine: number, { run }: Transcript): Entry {
  const [range, snippet] = [objectOf(diagnostic.range), objectOf(diagnostic.snippet)];
  const { line } = objectOf(range.start);
  const [, block, label] = /^([a-z_]+)(?: "([\w-]+)")?/.exec(textOf(snippet.context) ?? "") ?? [];
  return entryOf({
    kind: diagnostic.severity === "warning" ? "warning" : "error",
    heading: textOf(diagnostic.summary) ?? "",
    detail: textOf(diagnostic.detail) ?? "",
    logLine,
    run,
    address: textOf(diagnostic.address)?.slice(0, 1000),
    type: block === "resource" ? label : undefined,
    file: textOf(range.filename),
    line: typeof line === "number" ? line : undefined,
    block,
    argument: argumentOf(textOf(snippet.code) ?? ""),
  });
}

/** Reads one JSON message, and gives back the text in it that is to be read as an ordinary line. */
export function readMessage(
  message: JsonObject,
  line: Line,
  transcript: Transcript,
  plan: PlanRemarks,
): Line | undefined {
  const change = objectOf(message.change);
  const address = textOf(objectOf(change.resource).addr);
  if (isObject(message.diagnostic)) transcript.add(diagnosticEntry(message.diagnostic, line.number, transcript));
  else if (message.type === "planned_change" && address !== undefined) {
    if (change.importing) transcript.began(address, "import", textOf(objectOf(change.importing).id), "block");
    plan.planned(address, VERBS[textOf(change.action) ?? ""] ?? "", line.number, change.importing !== undefined);
  } else {
    if (message.type === "version" && "tofu" in message)
      transcript.versions.read(`OpenTofu ${textOf(message.tofu) ?? ""}`);
    const text = textOf(message["@message"] ?? message.log ?? message.msg)?.trimEnd();
    const isOutput = !("@level" in message) || /^(?:terraform|tofu)\.ui$/.test(textOf(message["@module"]) ?? "");
    const level = isOutput ? undefined : textOf(message["@level"])?.toUpperCase();
    return text === undefined ? undefined : { ...line, text, level };
  }
  return undefined;
}
