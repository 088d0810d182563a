// Where every object exists, a create stops with "already exists", and quotes the ID that the provider built.
import { isArgument } from "../provider/marked-config.js";
import type { Block } from "../provider/schema.js";
import { MarkedArguments } from "./marked-arguments.js";
import type { Prober } from "./prober.js";
import { argumentsOf, FOREIGN_SCOPE, instancesOf, isResourceId } from "./templates.js";

const ALREADY_EXISTS = /resource with the ID "(.*?)" already exists/;
const MOST_TRIES = 14;

/** The optional arguments that may have a place in an ID. */
const NAMING = /(?:^|_)(?:name|scope|slot|alias)$/;

/** The ID that a parser's error shows as the expected one. */
export const expectedIn = (error: string): string | undefined => /ID that matched[^>]*> (\/\S+)/.exec(error)?.[1];

/** An ID's parents, the nearest first, and then the ID itself. */
function parentsOf(example: string): string[] {
  const [id = ""] = example.split("|");
  const pairs = id.match(/\/[^/]+\/[^/]+/g) ?? [];
  const ends = pairs.flatMap((pair, at) => (pair.startsWith("/providers/") ? [] : at + 1)).reverse();
  const [own = [], ...parents] = ends.map((end) => pairs.slice(0, end).join(""));
  return [...parents, own].flat();
}

/** A parent that the importer takes in any shape is a scope. */
async function withScope(
  prober: Prober,
  type: string,
  id: string,
  marked: MarkedArguments,
): Promise<string | undefined> {
  const argument = marked.firstMentionedIn(id) ?? "";
  const parent = marked.values[argument];
  const rest = typeof parent === "string" && id.startsWith(parent) ? id.slice(parent.length) : "";
  const isScope = /^\/providers\/|^\|/.test(rest) && (await prober.tryImport(type, FOREIGN_SCOPE + rest)).isAccepted;
  const template = marked.templateOf(isScope ? rest : id);
  return template && isScope ? `{${argument}+}${template}` : template;
}

/** Whether the importer takes some ID of a template. */
export async function acceptedInstance(
  prober: Prober,
  type: string,
  template: string,
  example?: string,
): Promise<string | undefined> {
  for (const id of instancesOf(template, example)) {
    const { isAccepted, error = "" } = await prober.tryImport(type, id);
    if (isAccepted) return id;
    // Some segments take only a few values, which the error lists.
    const [, value, given] = /one of the values "([^,"]+).*? but got "([^"]+)"/.exec(error) ?? [];
    const other = value && given && id.replace(given, value);
    if (other && (await prober.tryImport(type, other)).isAccepted) return other;
  }
  return undefined;
}

/** Creates with these optional arguments. Each error tells which argument must be an ID, and often of what. */
async function createdForm(
  prober: Prober,
  type: string,
  marked: MarkedArguments,
  example: string,
): Promise<string | undefined> {
  const untried = new Map<string, string[]>();
  let culprit: string | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const error = (await prober.errorOfCreating(type, marked.values)) ?? "";
    // Some types quote the API's answer, which is their request, and a few clients spell this word otherwise than Azure.
    const id = ALREADY_EXISTS.exec(error)?.[1]?.replace("/resourcegroups/", "/resourceGroups/");
    if (id !== undefined && !/^\/?Zq|^\/\//.test(id)) {
      const template = await withScope(prober, type, id, marked);
      if (template && (await acceptedInstance(prober, type, template, example))) return template;
    }
    if (/^timeout|Refused/.test(error)) return undefined;
    // Some types do not look whether an ID could be parsed, and crash without a word on which one it was.
    const unshaped = Object.keys(marked.values).find((name) => name.endsWith("_id") && !untried.has(name));
    culprit = error.startsWith("crashed") ? unshaped : (marked.firstMentionedIn(error) ?? culprit);
    if (culprit === undefined || !/(?:^|_)(?:id|scope)$/.test(culprit)) return undefined;
    const shapes = untried.get(culprit) ?? [expectedIn(error) ?? [], parentsOf(example)].flat().filter(isResourceId);
    const [shape, ...others] = shapes;
    if (shape === undefined) return undefined;
    untried.set(culprit, others);
    marked.shapeLike(culprit, shape);
  }
  return undefined;
}

/** The templates of the IDs that a type creates. Those that need optional arguments come first. */
export async function createdForms(prober: Prober, type: string, block: Block, example: string): Promise<string[]> {
  const optional = block.attributes
    .filter((each) => isArgument(each) && !each.required && each.type === '"string"')
    .map(({ name }) => name);
  const ids = optional.filter((name) => /(?:^|_)id$/.test(name));
  const others = optional.filter((name) => !ids.includes(name));
  const names = others.filter((name) => NAMING.test(name));
  const variants = [...ids.map((name) => ["name", name]), others, ["name", ...names], ["name"]];

  const forms = new Set<string>();
  for (const variant of variants) {
    const form = await createdForm(prober, type, new MarkedArguments(block, variant), example);
    if (form) forms.add(form);
  }
  const optionalIn = (form: string): number => argumentsOf(form).filter((name) => optional.includes(name)).length;
  const usesId = (form: string): number => Number(argumentsOf(form).some((name) => ids.includes(name)));
  return [...forms].map(inParentsSubscription).sort((a, b) => usesId(b) - usesId(a) || optionalIn(b) - optionalIn(a));
}

/**
 * Some types create in the provider's subscription under the names of a parent's ID. An object that exists is in its
 * parent's, and an import from any other would change the argument.
 */
const inParentsSubscription = (form: string): string =>
  form.replace(
    /^\/subscriptions\/\{subscription\}(?=\/resourceGroups\/\{(\w+)\.)/,
    "/subscriptions/{$1.subscriptions}",
  );
