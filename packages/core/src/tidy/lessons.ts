import { remember } from "../source/once.js";
import { isComputed, isEmpty, isSet, keptBodies, lists, pathOf, type DraftArgument } from "./draft.js";
import type { GeneratedResource } from "./generated-resource.js";
import { readObjection, type Objection } from "./read-objection.js";

/** What the errors of a log teach about one type. The engine prints equal errors once, so each holds for all of it. */
export interface Lessons {
  readonly objections: Map<string, Objection>;
  /** By path and value, the line of the log that refuses it. */
  readonly refused: Map<string, number>;
}

/** The ways in which validators name the argument whose value they refuse. */
const REFUSED =
  /(?:expected (?:length of |type of )?"?|[Ii]nvalid value for "?|Attribute "?|: "|^"?)([a-z][\w.[\]]{0,300})/g;

const keyOf = (argument: DraftArgument): string => `${pathOf(argument)} ${JSON.stringify(argument.value)}`;

const allArguments = ({ body }: GeneratedResource): DraftArgument[] =>
  keptBodies(body).flatMap((each) => each.arguments);

/** The arguments that an error may be about. Only a zero, or a value that the error quotes, is surely the one. */
function refusedBy(error: string, candidates: readonly DraftArgument[]): DraftArgument[] {
  for (const [, named = ""] of error.matchAll(REFUSED)) {
    const path = named.replace(/\.\d+|\[\d*\]|\.$/g, "");
    const found = candidates.filter((each) => pathOf(each) === path && each.value !== undefined && each.value !== null);
    const isQuoted = ({ value }: DraftArgument): boolean => typeof value !== "object" && error.includes(String(value));
    const isMeant = (each: DraftArgument): boolean => isEmpty(each) || !each.value || isQuoted(each);
    if (found.length > 0) return found.filter(isMeant);
  }
  return [];
}

/** Reads the errors of all resources, before anything is dropped. */
export function learn(resources: readonly GeneratedResource[]): Map<string, Lessons> {
  const byType = new Map<string, Lessons>();
  for (const generated of resources) {
    const lessons = remember(byType, generated.type, (): Lessons => ({ objections: new Map(), refused: new Map() }));
    for (const { text, logLine } of generated.evidence.errors) {
      const objection = readObjection(text);
      if (objection) lessons.objections.set(JSON.stringify(objection), objection);
      else
        for (const argument of refusedBy(text, allArguments(generated))) lessons.refused.set(keyOf(argument), logLine);
    }
  }
  return byType;
}

/** Drops the values that the provider refuses, where the object keeps them anyway. */
export function dropRefused(generated: GeneratedResource, lessons: Lessons | undefined): void {
  for (const argument of allArguments(generated)) {
    const { name, value, parent } = argument;
    const logLine = lessons?.refused.get(keyOf(argument));
    const isRefusedZero = (value === 0 || value === "") && lists(parent.schema?.noZero, name);
    if (logLine === undefined && !isRefusedZero) continue;
    const isRequired = lists(parent.schema?.required, name);
    if (!isRequired && (isEmpty(argument) || isComputed(argument))) argument.drop = "invalid";
    else if (isSet(argument)) {
      const where = logLine === undefined ? "" : ` (line ${logLine} of the log)`;
      const message = `The provider refuses the value that it read for ${pathOf(argument)}${where}.`;
      const fix = isRequired
        ? "Write the value that the object has."
        : "Delete the argument, and see in the plan whether its default changes the object.";
      generated.left.push(generated.remark(message, fix));
    }
  }
}
