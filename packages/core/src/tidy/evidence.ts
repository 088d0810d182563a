import { addressAtStart } from "../explain/read/log-address.js";
import { logLines } from "../explain/read/log-lines.js";
import { textOf } from "../explain/read/log-message.js";
import { readLog } from "../explain/read/read-log.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Identity } from "../model/resource.js";
import type { JsonObject } from "../source/document.js";
import { remember } from "../source/once.js";
import type { Plan } from "../state/parse-plan.js";

/** What the run that generated the configuration showed of one object. */
export interface Evidence {
  /** Its top-level attributes that are text and no secret. */
  readonly attributes: Map<string, string>;
  /** The provider's errors. They may quote a secret, and are never printed. */
  readonly errors: { readonly text: string; readonly logLine: number }[];
  /** Whether the plan shows what would happen to it. A resource that the provider refuses is not planned. */
  isPlanned: boolean;
  /** The top-level arguments and blocks that the plan changes. */
  readonly changing: Set<string>;
  /** The sensitive arguments that were read, and hold something. */
  readonly readSecrets: Set<string>;
  /** All that was read, where the plan's JSON is given. */
  before?: JsonObject;
  /** The identity by which it is imported, as `terraform query` writes it. */
  identity?: Identity;
}

export const noEvidence = (): Evidence => ({
  attributes: new Map(),
  errors: [],
  isPlanned: false,
  changing: new Set(),
  readSecrets: new Set(),
});

const REFRESHED = /^: Refreshing state\.\.\. \[id=(.*)\]$/;
const PLANNED = /^ +# (?=.* (?:will|must) be )/;
/** A top-level attribute or block in a plan. The sign of its change stands in the seventh column. */
const ATTRIBUTE = /^ {6}([ +~-]) (\w+) +(?:= (.*)|\{)$/;
/** An identifier needs no escapes, so any other text is passed over. */
const PLAIN_TEXT = /^"([^"\\]+)"(?: -> |$)/;

function readPlanText(log: string, of: (address: string) => Evidence): void {
  let current: Evidence | undefined;
  for (const { text } of logLines(log)) {
    const remark = PLANNED.exec(text)?.[0];
    const address = addressAtStart(text.slice(remark?.length));
    if (address !== undefined && remark !== undefined) {
      current = of(address);
      current.isPlanned = true;
    } else if (address !== undefined) {
      const id = REFRESHED.exec(text.slice(address.length))?.[1];
      if (id !== undefined) of(address).attributes.set("id", id);
    } else if (text === "    }") current = undefined;
    else if (current) {
      const [, sign = " ", name = "", value = ""] = ATTRIBUTE.exec(text) ?? [];
      const plain = sign === "+" ? undefined : PLAIN_TEXT.exec(value)?.[1];
      if (plain !== undefined) current.attributes.set(name, plain);
      if (sign !== " ") current.changing.add(name);
      if (sign === "-" && value.startsWith("(sensitive value)")) current.readSecrets.add(name);
    }
  }
}

function readPlanJson({ changes, errored }: Plan, of: (address: string) => Evidence): void {
  for (const [address, { before, after, action }] of changes) {
    if (!before) continue;
    const evidence = of(address);
    evidence.before = before.attributes;
    // A failed plan lists an invalid resource as unchanged, which proves nothing.
    evidence.isPlanned ||= !errored || action !== "none";
    for (const [name, value] of Object.entries(before.attributes)) {
      const isSecret = before.sensitive.includes(name);
      if (isSecret && typeof value === "string" && value !== "") evidence.readSecrets.add(name);
      if (!isSecret && typeof value === "string" && value !== "") evidence.attributes.set(name, value);
      const mayChange = action !== "none" && name in after.attributes;
      if (mayChange && JSON.stringify(value) !== JSON.stringify(after.attributes[name])) evidence.changing.add(name);
    }
  }
}

/** By address, what the imports, a log and a plan show. */
export function readEvidence(graph: Graph, log: string | undefined, plan: Plan | undefined): Map<string, Evidence> {
  const evidence = new Map<string, Evidence>();
  const of = (address: string): Evidence => remember(evidence, address, noEvidence);
  for (const request of graph.requests()) {
    const identity = valueOf(request.identity);
    if (!identity) continue;
    of(request.address).identity = identity;
    for (const [name, value] of Object.entries(identity))
      if (typeof value === "string") of(request.address).attributes.set(name, value);
  }
  if (log !== undefined) {
    readPlanText(log, of);
    for (const message of readLog(logLines(log)).messages) {
      if (message.kind === "error" && message.address !== undefined)
        of(message.address).errors.push({ text: textOf(message), logLine: message.logLine });
    }
  }
  if (plan) readPlanJson(plan, of);
  return evidence;
}
