import type { Remark } from "../edit/rewrite.js";
import { groupBy } from "../source/group-by.js";
import { fileAndLine, type Span } from "../source/span.js";
import { listed } from "../source/wording.js";
import type { Drift } from "./drifts.js";
import type { Goal } from "./search.js";
import { describePath } from "./wishes.js";

function placeOf({ instance, argument }: Drift, at?: Span): Pick<Remark, "file" | "line"> {
  const place = at ?? instance?.body.place(argument) ?? instance?.set.config.block;
  return place ? fileAndLine(place) : {};
}

const remarkOn = (drift: Drift, message: string, fix?: string, at?: Span): Remark => ({
  address: drift.address,
  message,
  fix,
  ...placeOf(drift, at),
});

const ignoring = (argument: string): string => `add lifecycle { ignore_changes = [${argument}] }`;

/** One remark for the goals that would read alike. */
const distinct = (remarks: readonly Remark[]): Remark[] => [
  ...new Map(remarks.map((each) => [JSON.stringify(each), each])).values(),
];

/** What was mended. */
export function mendedRemarks(goals: readonly Goal[]): Remark[] {
  return distinct(
    goals.map(({ drift, wish, mendedAt }) => {
      const path = describePath(wish.path);
      const isGone = wish.action === "remove" && !wish.isInJson && typeof wish.path.at(-1) === "string";
      const message = isGone ? `${path} is no longer set, as the object has none.` : `${path} now matches the object.`;
      return remarkOn(drift, message, undefined, mendedAt);
    }),
  );
}

/** What was put under `ignore_changes`. */
export const ignoredRemark = (drift: Drift): Remark =>
  remarkOn(drift, `${drift.argument} is now under ignore_changes, since the import cannot read it.`);

/** The goals for which no edit was found. */
export function unmendedRemarks(goals: readonly Goal[]): Remark[] {
  return distinct(
    goals.map(({ drift, wish, failure }) => {
      const because = failure?.because ?? "no single place in the files gives it its value";
      const message = `${describePath(wish.path)} differs from the object, and ${because}.`;
      const fix =
        "The plan shows the object's value. Give it to this instance alone, or let the apply change the object.";
      return remarkOn(drift, message, fix, failure?.at);
    }),
  );
}

/** A drift that we do not try to mend. */
export function untriedRemark(drift: Drift): Remark {
  const { argument, instance, kind } = drift;
  if (!instance)
    return remarkOn(
      drift,
      "The plan changes this object, and the configuration in hand does not show it.",
      "Run init, and pass the variables that the plan was made with.",
    );
  if (kind === "secret")
    return remarkOn(
      drift,
      `${argument} differs from the object in what may be a secret, and tfcustoms writes no secrets.`,
      `Supply the object's value through a sensitive variable, or ${ignoring(argument)}.`,
    );
  if (kind === "default")
    return remarkOn(
      drift,
      `The import read no value for ${argument}, so the apply would send the provider's default.`,
      `If the object may have another value, set that, or ${ignoring(argument)}.`,
    );
  if (kind === "opaque")
    return remarkOn(
      drift,
      `${argument} differs from the object, and the plan does not show what to write for it.`,
      "Compare the two in the plan, and edit the argument.",
    );
  return remarkOn(
    drift,
    `${argument} is set, and the import read no value for it.`,
    `Remove it if the object has none. If the import cannot read it, ${ignoring(argument)}.`,
  );
}

/** The files are right, and the plan was made before they were, or with other variables. */
export const outdatedRemark = (drift: Drift): Remark =>
  remarkOn(
    drift,
    `The files already give ${drift.argument} the object's value, and the plan was made with other variables.`,
    "Plan again. If a -var flag or a TF_VAR_ variable sets the value, change it there.",
  );

/** The updates that only the state sees. */
export function stateOnlyRemarks(drifts: readonly Drift[]): Remark[] {
  return [...groupBy(drifts, ({ address }) => address).values()].map((some) => {
    const names = listed(some.map(({ argument }) => argument));
    return remarkOn(
      some[0],
      `The plan may still show an update of ${names}, which only the state holds. That is harmless.`,
    );
  });
}

/** An edit that made the resource describe another object than it did. */
export const renamedRemark = (drift: Drift): Remark =>
  remarkOn(
    drift,
    `${drift.argument} says which object this is, and has changed. If the old value was right, undo this edit and correct the import's ID.`,
  );
