import type { IdProblem } from "../model/id-grammar.js";
import { fillForm, parseForm, spansSegments, type Form } from "./form.js";
import { formReader, type Reading } from "./read-form.js";

/** An ID as its form spells it, with the values that were read from it. */
const inFormsSpelling = ({ form, values }: Reading): string => fillForm(form, (_, index) => values[index] ?? "");

/** The ID that was meant by one that differs from a form only in slashes, or in the case of the form's own words. */
function corrected(id: string, forms: readonly Form[]): string | undefined {
  // The two slashes after a URL's scheme belong there.
  const tidy = id.replace(/(?<!:)\/{2,}/g, "/").replace(/\/$/, "");
  for (const form of forms) {
    const read = formReader(form, ["any-case", "no-leading-slash"]);
    const reading = read(tidy) ?? read(tidy.replace(/^\//, ""));
    const spelling = reading && inFormsSpelling(reading);
    if (spelling !== undefined && formReader(form)(spelling)) return spelling;
  }
  return undefined;
}

/** Where an ID first departs from a form. */
interface Departure {
  readonly form: Form;
  /** How many segments fit before it. */
  readonly fitting: number;
  readonly sentence: string;
}

/** Whether one segment of an ID fits a segment of the form, such as `subnets` or `{name}`. */
function fits(given: string, wanted: string, form: Form): boolean {
  const segment = parseForm(wanted);
  const parts = segment.parts.map((part) => {
    const own = form.parts.find(({ name }) => name === part.name);
    return { ...part, pattern: own?.pattern ?? part.pattern };
  });
  return formReader({ ...segment, parts })(given) !== undefined;
}

function departure(id: string, form: Form): Departure | undefined {
  const given = id.split("/");
  const wanted = form.text.split("/");
  const [first, ...others] = form.parts;
  if (others.some(spansSegments)) return undefined;
  // A leading part such as a scope takes all the segments that the rest of the form leaves.
  const extra = first && spansSegments(first) ? given.length - wanted.length : 0;
  if (extra > 0 && first?.before === "") given.splice(0, extra + 1, given.slice(0, extra + 1).join("/"));
  else if (first && spansSegments(first)) return undefined;

  const wrong = wanted.findIndex((segment, at) => given[at] === undefined || !fits(given[at], segment, form));
  if (wrong < 0) {
    const sentence = `The ID goes on with "/${given.slice(wanted.length).join("/")}" where it should end.`;
    return { form, fitting: wanted.length, sentence };
  }
  const sentence =
    given[wrong] === undefined
      ? `The ID ends before ${wanted.slice(wrong).join("/")}.`
      : `The ID has "${given[wrong]}" where ${wanted[wrong] || "a leading slash"} belongs.`;
  return { form, fitting: wrong, sentence };
}

/**
 * What is wrong with an ID whose forms are paths. `reading` is how the provider reads it, if it does. A refused ID gets
 * its first wrong segment named, by the form that it follows the furthest.
 */
export function pathProblem(id: string, forms: readonly Form[], reading: Reading | undefined): IdProblem | undefined {
  if (reading) {
    const correctedId = inFormsSpelling(reading);
    if (reading.before + correctedId + reading.after === id) return undefined;
    const message = `The provider takes this spelling, and may keep it as the object's id. Its own is ${reading.form.text}.`;
    return { severity: "warning", message, correctedId };
  }
  const departures = forms.flatMap((form) => departure(id, form) ?? []);
  const [furthest] = departures.sort((a, b) => b.fitting - a.fitting);
  const correctedId = corrected(id, forms);
  if (!furthest && correctedId === undefined) return undefined;
  const what = furthest?.sentence ?? "The ID differs from its form in letter case or slashes.";
  return {
    severity: "error",
    message: `${what} The form is ${(furthest?.form ?? forms[0])?.text ?? ""}.`,
    correctedId,
  };
}
