import type { IdGrammar } from "../model/id-grammar.js";
import { checkIdLaws, ensure, type LawOptions } from "./id-laws.js";
import type { Test } from "./test-rule.js";

/** The real provider's answers. The laws prove only that a grammar agrees with itself. */
export interface RecordedIds {
  readonly accepted: readonly [string, ...string[]];
  readonly refused: readonly string[];
}

/** Whether a grammar says that no object can be imported by this ID. */
export const isRefused = (grammar: IdGrammar | undefined, id: string): boolean =>
  grammar?.parse(id) === undefined || grammar.validate?.(id)?.severity === "error";

/** Tests a grammar against the provider's recorded answers, and against the laws of `checkIdLaws`. */
export function testId(test: Test, grammar: IdGrammar, { accepted, refused }: RecordedIds, options?: LawOptions): void {
  const name = grammar.forms[0] ?? "the grammar";
  test(`${name} agrees with the provider`, () => {
    for (const id of accepted)
      ensure(!isRefused(grammar, id), `The provider accepts ${id}, and the grammar refuses it`);
    for (const id of refused) ensure(isRefused(grammar, id), `The provider refuses ${id}, and the grammar accepts it`);
  });
  test(`${name} obeys the laws`, () => {
    checkIdLaws(grammar, accepted, options);
  });
}
