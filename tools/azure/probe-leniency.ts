import type { Leniency, Slip } from "../../packages/rules-azure/src/table/type-row.js";
import { unlessEmpty } from "../update/recordings.js";
import type { Prober } from "./prober.js";

/** How people get an ID wrong, other than in a word. */
const SLIPS: Readonly<Record<Slip, (id: string) => string>> = {
  "no-leading-slash": (id) => id.slice(1),
  "trailing-slash": (id) => `${id}/`,
  "doubled-slash": (id) => `/${id}`,
  "api-url": (id) => `https://management.azure.com${id}`,
  "no-namespace": (id) => id.replace(/\/providers\/[^/]+(?!.*\/providers\/)/, ""),
  "more-segments": (id) => `${id}/things/thing`,
};

/** The slips that name no object where the provider sends them on, and so count only where it drops them. */
const FATAL_IF_SENT: readonly string[] = ["api-url", "no-namespace", "more-segments"];

/** The answers about one type, in the form of `testPack`. */
export interface Answers {
  readonly accepted: string[];
  /** The example on the type's page, which need not name an object. */
  readonly sent: string[];
  readonly refused: string[];
}

const inOtherCase = (word: string): string =>
  word === word.toLowerCase() ? word.charAt(0).toUpperCase() + word.slice(1) : word.toLowerCase();

/** The fixed words of a template. One that is a value or a namespace stands at an even place in its half. */
function wordsOf(template: string): { word: string; isValue: boolean }[] {
  return template
    .split("|")
    .flatMap((half) =>
      half.split("/").flatMap((word, at) => (/^[\w.-]+$/.test(word) ? { word, isValue: at % 2 === 0 } : [])),
    );
}

/** An ID with the last of its segments that are this word replaced, or in a pair of IDs the first. */
function replaceWord(id: string, word: string, other: string): string {
  const segments = id.split(/([/|])/);
  return segments.with(id.includes("|") ? segments.indexOf(word) : segments.lastIndexOf(word), other).join("");
}

/** Changes an accepted ID in each way, and sees what the provider overlooks. Every verdict is added to `answers`. */
export async function probeLeniency(
  prober: Prober,
  type: string,
  template: string,
  id: string,
  answers: Answers,
): Promise<Leniency> {
  const proper = await prober.tryImport(type, id);
  async function overlooks(changed: string, isFatalIfSent = false): Promise<boolean> {
    if (changed === id) return false;
    const { isAccepted, request } = await prober.tryImport(type, changed);
    if (isAccepted && isFatalIfSent && request !== proper.request) return false;
    answers[isAccepted ? "accepted" : "refused"].push(changed);
    return isAccepted;
  }

  const slips: Slip[] = [];
  const applying = Object.entries(SLIPS).filter(([slip]) => id.startsWith("/") || slip === "trailing-slash");
  for (const [slip, make] of applying) {
    if (await overlooks(make(id), FATAL_IF_SENT.includes(slip))) slips.push(slip as Slip);
  }
  const anyCase = new Set<string>();
  const anyWord = new Set<string>();
  for (const { word, isValue } of wordsOf(template)) {
    if (await overlooks(replaceWord(id, word, inOtherCase(word)))) anyCase.add(word);
    if (isValue && (await overlooks(replaceWord(id, word, "Microsoft.Other"), word.includes(".")))) anyWord.add(word);
  }
  const isUsual = slips.join() === "no-leading-slash,trailing-slash";
  return { slips: isUsual ? undefined : slips, anyCase: unlessEmpty([...anyCase]), anyWord: unlessEmpty([...anyWord]) };
}
