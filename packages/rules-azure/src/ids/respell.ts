import { type Form, remember } from "@tfcustoms/core/kit";
import type { Leniency, Slip } from "../table/type-row.js";

/** One way in which an ID differs from its form. */
export interface Difference {
  /** What the ID does: `ends with a slash`. */
  readonly clause: string;
  /** The provider finds the object in spite of it. */
  readonly isOverlooked: boolean;
  /** It is only the letter case of a word, which is how Azure itself spells many IDs. */
  readonly isCase?: boolean;
}

/** An ID in the provider's own spelling, and how the given one differs from that. */
export interface Respelt {
  readonly id: string;
  readonly differences: readonly Difference[];
}

/** What most types overlook. */
export const USUAL_SLIPS: readonly Slip[] = ["no-leading-slash", "trailing-slash"];

/** What gets around or into an ID, in the order in which it is taken out. One without a slip is never overlooked. */
const STRAYS: readonly { pattern: RegExp; mended: string; clause: string; slip?: Slip }[] = [
  {
    pattern: /^https:\/\/management\.[\w.]+(\/[^?]*)(?:\?.*)?$/,
    mended: "$1",
    clause: "is a URL of the API",
    slip: "api-url",
  },
  { pattern: /^https:\/\/portal\.[\w.]+\/#[^/]*\/resource(?=\/)/, mended: "", clause: "is a URL of the portal" },
  {
    pattern: /^[A-Z]:\/.{0,200}?(?=\/(?:subscriptions|providers)\/)/i,
    mended: "",
    clause: "starts with a folder, which Git Bash puts there unless MSYS_NO_PATHCONV=1 is set",
  },
  {
    pattern: /(?<=^|\|)(?=(?:subscriptions|providers|managementGroup)\/)/gi,
    mended: "/",
    clause: "lacks its leading slash",
    slip: "no-leading-slash",
  },
  { pattern: /(?<!:)\/{2,}/g, mended: "/", clause: "has a doubled slash", slip: "doubled-slash" },
  { pattern: /(?<=[^|])\/(?=\|)/g, mended: "", clause: "has a slash before a bar", slip: "trailing-slash" },
  { pattern: /\/$/, mended: "", clause: "ends with a slash", slip: "trailing-slash" },
];

const overlooks = ({ slips = USUAL_SLIPS, unproven }: Leniency, slip: Slip | undefined): boolean =>
  slip !== undefined && (unproven === true || slips.includes(slip));

const escape = (text: string): string => text.replace(/[^\w/]/g, "\\$&");

/** A form as its words and parts, with the pattern that has a group for each of them. */
interface LooseForm {
  readonly pieces: readonly (Form["parts"][number] | { readonly word: string })[];
  readonly pattern: RegExp;
}

function loosen(form: Form, anyWord: readonly string[]): LooseForm {
  const words = (text: string): { word: string }[] => text.split(/([/|])/).map((word) => ({ word }));
  const pieces = [...form.parts.flatMap((part) => [...words(part.before), part]), ...words(form.after)];
  const patterns = pieces.map((piece) => {
    if (!("word" in piece)) return piece.pattern;
    return anyWord.includes(piece.word) ? "[^/|]+" : escape(piece.word);
  });
  return { pieces, pattern: new RegExp(`^${patterns.map((each, at) => `(?<p${at}>${each})`).join("")}$`, "is") };
}

/** A partly known ID is tried with many values, and each that is refused comes here. */
const looseForms = new WeakMap<Form, Map<string, LooseForm>>();

/** Reads an ID by a form whose words may be in any case, and some of them other words. */
function readLoosely(id: string, form: Form, leniency: Leniency): Respelt | undefined {
  const { anyCase = [], anyWord = [], unproven = false } = leniency;
  const byWords = remember(looseForms, form, () => new Map<string, LooseForm>());
  const { pieces, pattern } = remember(byWords, anyWord.join(), () => loosen(form, anyWord));
  const groups = pattern.exec(id)?.groups;
  if (!groups) return undefined;

  const differences: Difference[] = [];
  const spelt = pieces.map((piece, at) => {
    const given = groups[`p${at}`] ?? "";
    if (!("word" in piece) || given === piece.word) return given;
    const { word } = piece;
    // A fixed name such as `default` may be any name to the provider, which sends it on. A namespace is never sent.
    if (anyWord.includes(word) && !word.includes(".")) return given;
    const isCase = given.toLowerCase() === word.toLowerCase();
    const isOverlooked = !isCase || unproven || anyCase.includes(word);
    differences.push({ clause: `has "${given}" for "${word}"`, isOverlooked, isCase });
    return word;
  });
  return { id: spelt.join(""), differences };
}

/** The ID as it is, and as it would be without each mistake that only its form can show. */
function candidates(id: string, form: Form, leniency: Leniency): Respelt[] {
  const found: Respelt[] = [{ id, differences: [] }];
  const add = (mended: string, clause: string, isOverlooked: boolean): void => {
    if (mended !== id) found.push({ id: mended, differences: [{ clause, isOverlooked }] });
  };
  const takesMoreSegments = leniency.slips?.includes("more-segments") === true;
  add(id.replace(/\/overview$/, ""), 'ends with "/overview" from the portal\'s URL', takesMoreSegments);
  if (takesMoreSegments) add(id.split("/").slice(0, -2).join("/"), "goes on where it should end", true);
  const segments = form.text.split("/");
  const at = segments.lastIndexOf("providers");
  if (at > 0 && form.text.startsWith("/") && overlooks(leniency, "no-namespace")) {
    const withNamespace = id.split("/").toSpliced(at, 0, ...segments.slice(at, at + 2));
    add(withNamespace.join("/"), "lacks its namespace", true);
  }
  return found;
}

/** The ID that was meant by one which differs from a form only in its spelling. Undefined for any other. */
export function respell(given: string, forms: readonly Form[], leniency: Leniency): Respelt | undefined {
  let id = given;
  const strays: Difference[] = [];
  for (const { pattern, mended, clause, slip } of STRAYS) {
    const without = id.replace(pattern, mended);
    if (without !== id) strays.push({ clause, isOverlooked: overlooks(leniency, slip) });
    id = without;
  }
  for (const form of forms) {
    for (const candidate of candidates(id, form, leniency)) {
      const read = readLoosely(candidate.id, form, leniency);
      if (read) return { id: read.id, differences: [...strays, ...candidate.differences, ...read.differences] };
    }
  }
  return undefined;
}
