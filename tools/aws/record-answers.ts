import { isArn } from "../../packages/rules-aws/src/ids/arn.js";
import type { Examined } from "./derive-forms.js";
import { arnMarker, marker } from "./derive-shapes.js";

/** The provider's answers about one type: the IDs that it accepted, and those that it refused. */
export interface Answers {
  readonly accepted: string[];
  /** Mistakes that it passed on to AWS. */
  readonly sent: string[];
  readonly refused: string[];
}

/** The mistakes that people make with an ID. None of them is used to derive a grammar. */
function mistakes(example: string): string[] {
  const separator = [",", "|", "#", ...(isArn(example) ? [] : ["/", ":"])].find((each) => example.includes(each));
  if (separator === undefined) return isArn(example) ? [example.split(/[/:]/).at(-1) ?? ""] : [];
  const parts = example.split(separator);
  const lists = [parts.slice(1), parts.slice(0, -1), ["extra", ...parts], parts.toReversed()];
  return [...lists.map((list) => list.join(separator)), parts.join(separator === "," ? "/" : ","), arnMarker(1)];
}

/** Asks about a type's documented IDs and about mistakes made from the first, for the pack's tests. */
export async function recordAnswers({ prober, type, docs }: Examined, reviewed: readonly string[]): Promise<Answers> {
  const examples = [...reviewed, ...docs.examples];
  const garbage = await prober.import(type, marker(0));
  const ids = garbage.accepted || garbage.crashed ? examples : [...examples, ...mistakes(examples[0] ?? "")];
  const answers: Answers = { accepted: [], sent: [], refused: [] };
  for (const id of new Set(ids.filter(Boolean))) {
    const { accepted } = await prober.import(type, id);
    if (!accepted) answers.refused.push(id);
    else answers[examples.includes(id) ? "accepted" : "sent"].push(id);
  }
  return answers;
}
