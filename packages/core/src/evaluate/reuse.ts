// Each instance of a block evaluates the same expressions, and each pass of a loop too. An expression is a function of
// what its references yield, so a costly one is computed once for each combination of those, wherever it stands:
// `x[*].name` in `element(x[*].name, count.index)`, or `yamldecode(file("a.yaml"))` in a module that is called often.
import { remember } from "../source/once.js";
import type { Expression, Reference } from "../syntax/tree.js";
import { identityOf } from "../value/identity.js";
import { isMapping, withMarks, type Value } from "../value/value.js";
import { COST, spend } from "./budget.js";
import { ExpressionError } from "./expression-error.js";
import type { Host, Resolved, Scope } from "./scope.js";

/** Less work than this is cheaper to repeat than to remember. */
const COSTLY = 600;

/** An expression that has had this many outcomes starts afresh, so that one which never repeats holds no memory. */
const MOST_OUTCOMES = 512;

type Outcome = Value | ExpressionError;

/**
 * The past evaluations of one expression, as a decision tree. A branch names the reference that they resolved next, so
 * following it resolves nothing that evaluation would not, such as a later argument of `try`.
 */
interface Branch {
  reference?: Reference;
  next?: Map<string, Branch>;
  outcome?: Outcome;
}

interface History {
  readonly root: Branch;
  outcomes: number;
}

/** The expressions that have been costly. The host decides what files and functions there are. */
const histories = new WeakMap<Expression, WeakMap<Host, History>>();

/** An expression's value, from an earlier evaluation where that was costly and read the same values. */
export function reusing<E extends Expression>(node: E, scope: Scope, compute: (node: E, scope: Scope) => Value): Value {
  // Terragrunt's functions depend on more than their arguments.
  if (scope.ownFunction) return compute(node, scope);
  const byHost = histories.get(node);
  if (byHost) {
    const history = remember(byHost, scope.host, () => ({ root: {}, outcomes: 0 }));
    const outcome = recall(history, scope) ?? record(node, scope, history, compute);
    if (outcome instanceof ExpressionError) throw outcome;
    return outcome;
  }
  const before = scope.host.work;
  try {
    return compute(node, scope);
  } finally {
    if (before - scope.host.work >= COSTLY) histories.set(node, new WeakMap());
  }
}

function recall({ root }: History, scope: Scope): Outcome | undefined {
  let branch: Branch | undefined = root;
  try {
    while (branch?.reference) {
      spend(scope.host, COST.expression, branch.reference);
      branch = branch.next?.get(identityOfPart(branch.reference, scope.resolve(branch.reference)));
    }
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return undefined;
  }
  return branch?.outcome;
}

/** Tells only the part that a reference goes on to read, since `each.value.team` repeats where `each` does not. */
function identityOfPart({ steps }: Reference, { value, used }: Resolved): string {
  let part = value;
  let depth = used;
  for (const step of steps.slice(used)) {
    const member = step.kind === "attribute" && isMapping(part) ? part.entries.get(step.name) : undefined;
    if (!member) break;
    part = withMarks(member, part.marks);
    depth++;
  }
  return `${depth} ${identityOf(part)}`;
}

function record<E extends Expression>(
  node: E,
  scope: Scope,
  history: History,
  compute: (node: E, scope: Scope) => Value,
): Outcome {
  const { host } = scope;
  /** In the order of their first use. One that could not be resolved has no identity. */
  const reads = new Map<Reference, string | undefined>();
  let workOfReads = 0;
  const resolve: Scope["resolve"] = (reference) => {
    if (reads.has(reference)) return scope.resolve(reference);
    reads.set(reference, undefined);
    const before = host.work;
    const resolved = scope.resolve(reference);
    workOfReads += before - host.work;
    reads.set(reference, identityOfPart(reference, resolved));
    return resolved;
  };

  const before = host.work;
  let outcome: Outcome;
  try {
    outcome = compute(node, { host, resolve });
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    outcome = error;
  }
  // It may have seemed costly only because it was the first to need some local value.
  if (before - host.work - workOfReads >= COSTLY) keep(history, reads, outcome);
  else if (history.outcomes === 0) histories.delete(node);
  return outcome;
}

function keep(history: History, reads: ReadonlyMap<Reference, string | undefined>, outcome: Outcome): void {
  if (++history.outcomes % MOST_OUTCOMES === 0) history.root.next?.clear();
  let branch = history.root;
  for (const [reference, identity] of reads) {
    branch.reference ??= reference;
    if (identity === undefined || branch.reference !== reference) return;
    branch.next ??= new Map();
    branch = remember(branch.next, identity, () => ({}));
  }
  branch.outcome = outcome;
}
