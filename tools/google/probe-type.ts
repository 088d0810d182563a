import { fillForm, type Form, parseForm, spansSegments } from "@tfcustoms/core/kit";
import type { GoogleRow } from "../../packages/rules-google/src/table/type-row.js";
import { argumentFacts } from "../provider/argument-facts.js";
import { markedConfig, REQUIRED } from "../provider/marked-config.js";
import { type Attribute, identityIn } from "../provider/schema.js";
import { type GoogleProvider, SETTINGS } from "./google-provider.js";
import { listedPatterns, readPatterns } from "./read-patterns.js";
import type { TypeSource } from "./read-source.js";
import { STEERING_ARGUMENTS, STEERING_BY_TYPE } from "./steering-arguments.js";

/** Whether only the cloud sets an attribute, and it is of a kind that IDs and keys are made of. */
const isReferable = ({ name, optional, required }: Attribute): boolean =>
  !optional && !required && /(?:^|_)(?:name|number|id|email|address|identity)$/.test(name) && name !== "id";

/** A made-up value for a part, which can be recognised in a request. */
const marker = (name: string, numeric: readonly string[]): string => (numeric.includes(name) ? "7007" : `x-${name}-x`);

/** Asks the provider what it puts in the place of each part that a short form leaves out. */
async function probeOmitted(
  provider: GoogleProvider,
  type: string,
  forms: Form[],
  numeric: string[],
): Promise<Record<string, string>> {
  const segments = async (form: Form): Promise<string[]> => {
    const { path = "" } = await provider.ask(
      type,
      fillForm(form, ({ name }) => marker(name, numeric)),
    );
    return path.split(/[/:]/);
  };
  const omitted: Record<string, string> = {};
  const [full] = forms;
  for (const { name } of full?.parts ?? []) {
    const short = forms.find(({ parts }) => parts.every((part) => part.name !== name));
    if (!full || !short || name in SETTINGS) continue;
    const expected = await segments(full);
    const actual = await segments(short);
    const at = expected.findIndex((segment) => segment.endsWith(marker(name, numeric)));
    const value = at >= 0 && expected.length === actual.length ? actual[at] : undefined;
    const setting = Object.entries(SETTINGS).find(([, each]) => each === value)?.[0];
    // Any other setting lands here only because the provider reads its own malformed name a second time.
    if (setting !== undefined || value === "" || value?.endsWith(SETTINGS.project))
      omitted[name] = name === "location" && setting !== "project" ? (setting ?? "") : "";
  }
  return omitted;
}

/** The form of `id`, as an import stores it, unless the source shows that a create stores another. */
async function probeId(
  provider: GoogleProvider,
  type: string,
  full: Form,
  created: string | undefined,
  numeric: string[],
): Promise<GoogleRow["id"]> {
  const fill = (form: Form): string => fillForm(form, ({ name }) => marker(name, numeric));
  const { state } = await provider.ask(type, fill(full), false);
  // An importer that passes a whole name through says nothing about what a create stores.
  if (!created && full.parts.length === 1 && full.parts.some(spansSegments)) return undefined;
  const id = created ?? full.text;
  if (state ? state.id !== fill(parseForm(id)) : !created) return undefined;
  return id === full.text ? true : id;
}

/** Finds which of a type's arguments differ after every import. */
async function probeArguments(
  provider: GoogleProvider,
  type: string,
  source: TypeSource | undefined,
  sampleId: string | undefined,
): Promise<GoogleRow> {
  const block = provider.schema.resources.get(type);
  if (!block || !source) return {};
  const forcedWhenUnset = await provider.forcedWhenUnset(type, markedConfig(block, REQUIRED).values);
  const isAsked = sampleId !== undefined && Object.keys(forcedWhenUnset).length > 0;
  const imported = isAsked ? (await provider.ask(type, sampleId, false)).state : undefined;
  const { forceNew, lifecycle } = source;
  const steering = [...STEERING_ARGUMENTS, ...(STEERING_BY_TYPE[type] ?? [])];
  return argumentFacts({ block, forceNew, forcedWhenUnset, lifecycle, imported, steering });
}

/** Asks a provider about one type. For a family of IAM types, ask about its policy. */
export async function probeType(
  provider: GoogleProvider,
  type: string,
  source: TypeSource | undefined,
): Promise<GoogleRow> {
  // An importer that has no patterns of its own may leave them to the read.
  const { error } = await provider.ask(type, "/", source?.patterns.length === 0);
  const forceNew = source?.forceNew;
  if (/support import|Import Not Implemented|Import not supported/i.test(error))
    return { notImportable: true, forceNew };

  const attributes = new Map(provider.schema.resources.get(type)?.attributes.map((each) => [each.name, each]));
  const identity = provider.schema.identities.get(type);
  const canSet = (name: string): boolean =>
    attributes.has(name) && (name !== "id" || !source?.id) && (identity?.some((each) => each.name === name) ?? true);
  // A short pattern whose group cannot be stored fails on every ID that reaches it.
  const works = (pattern: string, index: number): boolean =>
    index === 0 || !source || [...pattern.matchAll(/\?P<(\w+)>/g)].every(([, name = ""]) => canSet(name));
  const patterns = readPatterns((listedPatterns(error) ?? source?.patterns ?? []).filter(works));
  const forms = (patterns.forms ?? []).map((form) => parseForm(form));
  const [full] = forms;
  const names = full?.parts.map(({ name }) => name) ?? [];
  const partsThat = (test: (attribute: Attribute) => boolean): string[] =>
    names.filter((name) => {
      const attribute = attributes.get(name);
      return attribute !== undefined && test(attribute);
    });
  const numeric = partsThat((attribute) => attribute.type === '"number"');
  const id = full && source ? await probeId(provider, type, full, source.id, numeric) : undefined;
  const name = attributes.get("name");
  return {
    ...patterns,
    omitted: await probeOmitted(provider, type, forms, numeric),
    assigned: partsThat(({ optional, required }) => !optional && !required),
    chosen: partsThat((attribute) => attribute.optional && attribute.computed && !(attribute.name in SETTINGS)),
    foreign: names.filter((part) => !attributes.has(part)),
    numeric,
    defaults: Object.fromEntries(
      Object.entries(source?.defaults ?? {}).filter(([argument]) => names.includes(argument)),
    ),
    id,
    shortName:
      (id && source?.shortensName && name && !name.optional && !name.required && !names.includes("name")) || undefined,
    selfLink: (id && type.startsWith("google_compute_") && attributes.has("self_link")) || undefined,
    unread: source?.neverSet.filter(
      (argument) => forms.length > 0 && !names.includes(argument) && argument !== "project",
    ),
    computed:
      source &&
      [...attributes.values()]
        .filter((each) => isReferable(each) && !source.planned.includes(each.name))
        .map((each) => each.name),
    forceNew,
    identity: identityIn(provider.schema, type),
    ...(await probeArguments(provider, type, source, full && fillForm(full, (part) => marker(part.name, numeric)))),
  };
}
