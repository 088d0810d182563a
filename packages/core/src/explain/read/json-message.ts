import { isObject, objectOf, textOf, type JsonObject } from "../../source/document.js";
import { argumentOf, messageOf, type LogMessage } from "./log-message.js";
import type { Line } from "./log-lines.js";
import type { PlanRemarks } from "./plan-remarks.js";
import type { ParsedLog } from "./parsed-log.js";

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

function diagnosticMessage(diagnostic: JsonObject, logLine: number, { run }: ParsedLog): LogMessage {
  const range = objectOf(diagnostic.range);
  const snippet = objectOf(diagnostic.snippet);
  const { line } = objectOf(range.start);
  const [, block, label] = /^([a-z_]+)(?: "([\w-]+)")?/.exec(textOf(snippet.context) ?? "") ?? [];
  return messageOf({
    kind: diagnostic.severity === "warning" ? "warning" : "error",
    heading: textOf(diagnostic.summary) ?? "",
    detail: textOf(diagnostic.detail) ?? "",
    logLine,
    run,
    address: textOf(diagnostic.address)?.slice(0, 1000),
    type: block === "resource" ? label : undefined,
    provider: block === "provider" ? label : undefined,
    lacksSource: diagnostic.range !== undefined && diagnostic.snippet === undefined,
    file: textOf(range.filename),
    line: typeof line === "number" ? line : undefined,
    block,
    argument: argumentOf(textOf(snippet.code) ?? ""),
  });
}

/** Reads one JSON message, and gives back the text in it that is to be read as an ordinary line. */
export function readMessage(json: JsonObject, line: Line, log: ParsedLog, plan: PlanRemarks): Line | undefined {
  const change = objectOf(json.change);
  const address = textOf(objectOf(change.resource).addr);
  if (isObject(json.diagnostic)) log.add(diagnosticMessage(json.diagnostic, line.number, log));
  else if (json.type === "planned_change" && address !== undefined) {
    if (change.importing) log.began(address, "import", textOf(objectOf(change.importing).id), "block");
    plan.planned(address, VERBS[textOf(change.action) ?? ""] ?? "", line.number, change.importing !== undefined);
  } else {
    if (json.type === "version" && "tofu" in json) log.versions.read(`OpenTofu ${textOf(json.tofu) ?? ""}`);
    const text = textOf(json["@message"] ?? json.log ?? json.msg)?.trimEnd();
    const isOutput = !("@level" in json) || /^(?:terraform|tofu)\.ui$/.test(textOf(json["@module"]) ?? "");
    const level = isOutput ? undefined : textOf(json["@level"])?.toUpperCase();
    return text === undefined ? undefined : { ...line, text, level };
  }
  return undefined;
}
