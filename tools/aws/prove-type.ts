import { type IdGrammar, known, valueOf } from "@tfcustoms/core";
import type { Examined } from "./derive-forms.js";
import { arnMarker, marker } from "./derive-shapes.js";
import { ACCOUNT, REGION } from "./mock-aws.js";
import type { ImportProbe } from "./prober.js";
import { firstCreation, sentNames } from "./trace-parts.js";

/**
 * How far the provider confirms a built ID. It puts each part in its argument (`state`), or sends it to AWS in the
 * field that creation sends the argument in (`field`), or gives a new object this very ID (`created`). Or it only
 * takes the ID (`accepted`). `refused` and `misplaced` are faults.
 */
export type Proof = "state" | "field" | "created" | "accepted" | "refused" | "misplaced";

type Parts = Record<string, string | undefined>;

const PLACES: Parts = { partition: "aws", region: REGION, account: ACCOUNT, dns_suffix: "amazonaws.com" };

/** The parts of a grammar that are arguments. */
const argumentsOf = (grammar: IdGrammar): string[] => Object.keys(grammar.parts).filter((name) => !(name in PLACES));

function build(grammar: IdGrammar, parts: Parts): string | undefined {
  return valueOf(
    grammar.build((name) => {
      const value = PLACES[name] ?? parts[name];
      return value === undefined ? { kind: "absent" } : known(value);
    }),
  );
}

/** Values to build with: markers, and for a parser that wants more than text, the parts of documented IDs. */
function candidates(grammar: IdGrammar, examples: readonly string[]): Parts[] {
  function made(name: string, index: number): string {
    if (name === "path") return "/";
    return name.endsWith("arn") ? arnMarker(index) : marker(index);
  }
  const marked = Object.fromEntries(argumentsOf(grammar).map((name, index) => [name, made(name, index)]));
  return [marked, ...examples.map((id) => ({ ...grammar.parse(id) }))];
}

async function trace(
  examined: Examined,
  grammar: IdGrammar,
  parts: Parts,
  id: string,
  probe: ImportProbe,
): Promise<Proof> {
  const { prober, type, block } = examined;
  const used = argumentsOf(grammar).filter((name) => id.includes(parts[name] ?? "\0"));
  const landed = probe.landed ?? {};
  const inState = (name: string): boolean => landed[name] === parts[name];
  if (used.length === 0) return "accepted";
  if (used.every(inState)) return "state";
  if (used.some((name) => !inState(name) && used.some((other) => other !== name && landed[name] === parts[other])))
    return "misplaced";

  const creation = await firstCreation(prober, type, block);
  if (!creation) return "accepted";
  const seed = { separator: "", parts: used.map((name) => parts[name] ?? "") };
  const sent = probe.request ? sentNames(creation.config, creation.request, probe.request, seed) : [];
  if (used.every((name, index) => inState(name) || sent[index] === name)) return "field";
  if (used.some((name, index) => !inState(name) && sent[index] !== name && used.includes(sent[index] ?? "")))
    return "misplaced";

  // No provider makes an ARN itself: it takes it from AWS's answer, and may crash on an empty one.
  if (id.startsWith("arn:") && !("arn" in parts)) return "accepted";
  const configured = Object.fromEntries([...creation.config.argumentOf].map(([value, name]) => [name, value]));
  const created = await prober.create(type, creation.config.values, 1);
  return created.id !== undefined && created.id === build(grammar, configured) ? "created" : "accepted";
}

/** Builds an ID of a type from its arguments, and follows it through the provider. */
export async function proveType(examined: Examined, grammar: IdGrammar): Promise<Proof> {
  for (const parts of candidates(grammar, examined.docs.examples)) {
    const id = build(grammar, parts);
    const probe = id === undefined ? undefined : await examined.prober.import(examined.type, id);
    if (id !== undefined && probe?.accepted) return trace(examined, grammar, parts, id, probe);
  }
  return "refused";
}
