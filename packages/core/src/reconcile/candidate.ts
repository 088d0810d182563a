import type { Edits } from "../edit/text-edit.js";
import type { Scope } from "../evaluate/scope.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { Span } from "../source/span.js";
import type { Attribute, Block, Expression, ObjectConstructor, Tuple } from "../syntax/tree.js";
import type { Wish } from "./wishes.js";

/** Neighbours share a comma or an empty line, so their removals are turned into edits together. */
export type Removal =
  | { readonly from: "body"; readonly item: Attribute | Block }
  | { readonly from: "object"; readonly object: ObjectConstructor; readonly key: string }
  | { readonly from: "list"; readonly list: Tuple; readonly item: Expression };

/** One way to fulfil a wish. It counts only once a new evaluation has confirmed it. */
export interface Candidate {
  readonly at: Span;
  readonly edits: Edits;
  readonly removal?: Removal;
  /** It overrides a value where it is used, and so comes only after every edit at an origin. */
  readonly overrides?: boolean;
  /** Whether a diff may show the text that it replaces. */
  readonly showsOld?: boolean | undefined;
  /** Why the value cannot be edited here, as a clause. */
  readonly obstacle?: string;
}

/** The ways to fulfil a wish about some value, the best first. */
export type Follow = (wish: Wish) => Candidate[];

/** Where an expression is evaluated. */
export interface Context {
  readonly scope: Scope;
  readonly module: ModuleScope;
  /** For `each`, an iterator or the name of a loop: the way to where its value comes from. */
  readonly names: ReadonlyMap<string, Follow>;
}

export const moduleContext = (module: ModuleScope): Context => ({ scope: module, module, names: new Map() });

/** A context within another, in which a name leads to where its value comes from. */
export const withName = (context: Context, scope: Scope, name: string, follow: Follow): Context => ({
  module: context.module,
  scope,
  names: new Map(context.names).set(name, follow),
});

/** The one candidate that makes some edits. */
export const edit = (at: Span, edits: Edits): Candidate[] => [{ at, edits }];

/** The one candidate that says why no edit can be made. */
export const stuck = (at: Span, obstacle: string): Candidate[] => [{ at, edits: [], obstacle }];

/** Within a function or a collection, a value is edited only where it comes from, and never overridden. */
export const withoutOverrides = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.filter(({ overrides }) => !overrides);

/** The same wish, about a value in which these steps lead to the one that it was about. */
export const below = (steps: Wish["path"], wish: Wish): Wish => ({ ...wish, path: [...steps, ...wish.path] });

/** The same wish, about the value that its first step leads to. */
export const further = (wish: Wish): Wish => ({ ...wish, path: wish.path.slice(1) });

/** Equal for candidates that do the same. */
export function signatureOf({ at, edits }: Candidate): string {
  return JSON.stringify([at.file.path, at.start, at.end, edits.map(({ start, text }) => [start, text])]);
}
