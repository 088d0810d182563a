import {
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from "js-yaml";
import { InputError } from "../../source/input-error.js";
import { LIMITS } from "../../source/limits.js";
import { asText } from "../../value/inspect.js";
import { stronger } from "../../value/summary.js";
import { DYNAMIC } from "../../value/type.js";
import { derive } from "../../value/unknown.js";
import { isMapping, NULL, objectValue, tupleValue, type UnknownValue, type Value } from "../../value/value.js";
import { bounded, COST, spend } from "../budget.js";
import { beyondUs, fail, type Site } from "./define.js";
import { resolveScalar } from "./yaml-scalar.js";
import { indentContinuations } from "./yaml-indent.js";

/** Faults that the engine's older parser refuses too. It lets some others pass. */
const CERTAIN =
  /unexpected end|missed comma|bad indentation|end of the stream|block mapping entry|unknown escape|expected the node/;

/** `yamldecode`. The library reads the structure; what a scalar means follows the engine. */
export function decodeYaml(source: string, site: Site, isIndented = false): Value {
  spend(site.scope.host, 10 * COST.error + source.length * COST.element, site.at);
  let events: Event[];
  try {
    events = parseEvents(source, { maxDepth: LIMITS.nesting });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth"))
      throw new InputError(`YAML is nested more than ${LIMITS.nesting} deep`, site.at);
    if (error.reason === "deficient indentation" && !isIndented)
      return decodeYaml(indentContinuations(source), site, true);
    // The engine needs no space before a comment.
    const isAtComment = source[error.mark?.position ?? 0] === "#";
    if (CERTAIN.test(error.reason) && !isAtComment)
      fail(site, `the text is not valid YAML, on line ${(error.mark?.line ?? 0) + 1}`);
    return beyondUs(site, DYNAMIC, "the text is not valid YAML 1.2");
  }
  spend(site.scope.host, events.length * COST.collection, site.at);
  const documents = events.filter(({ type }) => type === EVENT_ID.DOCUMENT).length;
  if (documents !== 1) fail(site, `the text holds ${documents} YAML documents, not one`);
  return build(source, events, site);
}

function build(source: string, events: readonly Event[], site: Site): Value {
  const anchors = new Map<string, Value | undefined>();
  let next = 1;

  function readNode(): Value {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return NULL;
    const anchor = event.anchorStart < 0 ? "" : source.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return anchors.get(anchor) ?? fail(site, "an alias names no finished anchor");
    const tag = event.tagStart < 0 ? "" : source.slice(event.tagStart, event.tagEnd);
    anchors.delete(anchor);
    let value: Value;
    if (event.type === EVENT_ID.SCALAR) {
      value = readScalar(source, event, tag, site);
    } else {
      const isList = event.type === EVENT_ID.SEQUENCE;
      if (tag !== "" && tag !== (isList ? "!!seq" : "!!map")) fail(site, "a tag is not supported");
      value = bounded(isList ? tupleValue(readChildren()) : toObject(readChildren(), site), site.at);
    }
    anchors.set(anchor, value);
    return value;
  }

  function readChildren(): Value[] {
    const children = [];
    while (next < events.length && events[next]?.type !== EVENT_ID.POP) children.push(readNode());
    next++;
    return children;
  }

  return readNode();
}

function readScalar(source: string, event: ScalarEvent, tag: string, site: Site): Value {
  const text = getScalarValue(source, event);
  if (event.style !== SCALAR_STYLE.LITERAL_BLOCK && event.style !== SCALAR_STYLE.FOLDED_BLOCK) {
    return resolveScalar(text, tag, event.style === SCALAR_STYLE.PLAIN ? "plain" : "quoted", site);
  }
  // The library supplies a missing last line end, and the engine does not.
  const isCutShort = event.valueEnd >= source.length && source.slice(source.lastIndexOf("\n") + 1).trim() !== "";
  return resolveScalar(isCutShort ? text.replace(/\n$/, "") : text, tag, "block", site);
}

function toObject(keysAndValues: readonly Value[], site: Site): Value {
  const entries = new Map<string, Value>();
  let unknown: UnknownValue | undefined;
  for (let at = 0; at < keysAndValues.length; at += 2) {
    const [key = NULL, value = NULL] = keysAndValues.slice(at, at + 2);
    if (key.kind === "unknown") {
      unknown = stronger(unknown, key);
      continue;
    }
    const name = asText(key) ?? fail(site, "a key is not a string");
    if (name !== "<<") entries.set(name, value);
    else if (!isMapping(value)) fail(site, "only one mapping can be merged");
    else {
      spend(site.scope.host, value.entries.size * COST.element, site.at);
      for (const [each, item] of value.entries) entries.set(each, item);
    }
  }
  return unknown ? derive(unknown) : objectValue(entries);
}
