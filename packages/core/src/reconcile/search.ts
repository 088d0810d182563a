import { parseAddress } from "../address/parse-address.js";
import { planChanges } from "../edit/plan-changes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Files } from "../source/files.js";
import { groupBy } from "../source/group-by.js";
import type { Span } from "../source/span.js";
import type { Plan } from "../state/parse-plan.js";
import { signatureOf, type Candidate } from "./candidate.js";
import type { Drift } from "./drifts.js";
import { followBody } from "./follow-body.js";
import { instanceContext } from "./follow-reference.js";
import { bundle } from "./proposals.js";
import { sideEffects, type SideEffect } from "./side-effects.js";
import type { Outcome, Trial } from "./trial.js";
import { isFulfilled, wishesFor, type Wish } from "./wishes.js";

/** Each evaluation tries many edits at once. This many bound the time that one search takes. */
const MOST_EVALUATIONS = 60;

/** One wish, and how far the search for its edit has come. */
export interface Goal {
  readonly drift: Drift;
  readonly wish: Wish;
  /** What is still to be tried, the best first. */
  readonly candidates: Candidate[];
  /** Why the best edit could not be made, as a clause, and where it would have been. */
  failure?: { readonly because: string; readonly at: Span };
  /** Where it was mended. It is undefined where the edit for another goal did that. */
  mendedAt?: Span;
  isMended?: boolean;
}

/** What a search works with. */
export interface Setting {
  readonly files: Files;
  readonly plan: Plan;
  readonly trial: Trial;
  readonly original: Outcome;
  /** Why a file must not be edited, as a clause. */
  readonly whyShared: (at: Span) => string | undefined;
}

function candidatesFor({ set, key, body }: ResourceInstance, wish: Wish): Candidate[] {
  const all = followBody(body, instanceContext(set.module, set.config, key, body.scope), wish);
  // What lies behind an obstacle is not ours to override.
  const blocked = all.findIndex(({ obstacle }) => obstacle !== undefined);
  return blocked < 0 ? all : all.slice(0, blocked + 1);
}

function describe({ address, argument, environment }: SideEffect): string {
  const what = argument === undefined ? address : `${argument} of ${address}`;
  return `an edit here would also change ${what}${environment === undefined ? "" : ` in the environment ${environment}`}`;
}

/** Tries the candidates of all goals, and keeps those that mend a goal and change nothing else. */
export class Search {
  readonly goals: Goal[];
  /** By signature. */
  readonly kept = new Map<string, Candidate>();
  private readonly rejected = new Map<string, string>();
  private evaluations = 0;

  constructor(
    private readonly setting: Setting,
    drifts: readonly Drift[],
  ) {
    this.goals = drifts.flatMap((drift) =>
      drift.wishes.map((wish) => ({
        drift,
        wish,
        candidates: (drift.instance ? candidatesFor(drift.instance, wish) : []).map((each) => ({
          ...each,
          showsOld: drift.showsOld,
        })),
      })),
    );
  }

  run(): void {
    while (this.evaluations < MOST_EVALUATIONS) {
      const open = this.goals.filter((goal) => !goal.isMended && this.nextOf(goal));
      const atOrigins = open.filter(({ candidates }) => !candidates[0]?.overrides);
      if (open.length === 0) return;
      this.attempt(atOrigins.length > 0 ? atOrigins : open);
    }
  }

  /** Passes over the candidates that are known to fail. */
  private nextOf(goal: Goal): Candidate | undefined {
    for (let next = goal.candidates[0]; next; next = goal.candidates[0]) {
      const signature = signatureOf(next);
      const because = next.obstacle ?? this.setting.whyShared(next.at) ?? this.rejected.get(signature);
      if (because === undefined && !this.kept.has(signature)) return next;
      if (because) goal.failure ??= { because, at: next.at };
      goal.candidates.shift();
    }
    return undefined;
  }

  private attempt(goals: readonly Goal[]): void {
    const { files, trial, original, plan } = this.setting;
    const bySignature = groupBy(goals, ({ candidates: [next] }) => next && signatureOf(next));
    const batch = new Map<string, Candidate>();
    for (const [signature, [goal]] of bySignature) if (goal.candidates[0]) batch.set(signature, goal.candidates[0]);
    const reject = (signature: string, because: string): void => {
      if (batch.has(signature) && !this.rejected.has(signature)) this.rejected.set(signature, because);
    };

    this.evaluations++;
    const proposals = bundle([...this.kept.values(), ...batch.values()]);
    const { changes, refused } = planChanges(files, proposals, { isTrial: true });
    for (const { proposal, because } of refused)
      for (const each of proposal.candidates) reject(signatureOf(each), because);
    if (refused.length > 0) return;

    const outcome = trial.after(changes);
    const effects = sideEffects(original, outcome, plan, trial.objects);
    if (effects.length > 0) {
      const rejectedBefore = this.rejected.size;
      for (const effect of effects) for (const signature of this.causesOf(effect)) reject(signature, describe(effect));
      if (this.rejected.size === rejectedBefore) this.narrowDown([...bySignature], effects, reject);
      return;
    }

    const mended = new Set(
      this.goals.filter(({ drift: { address, argument }, wish }) =>
        isFulfilled(wish, original.snapshot.get(address)?.get(argument), outcome.snapshot.get(address)?.get(argument)),
      ),
    );
    const isMended = (goal: Goal): boolean => mended.has(goal);
    const useless = [...bySignature].filter(([, some]) => !some.some(isMended));
    // That an edit changes nothing tells the user nothing, so it gets no reason.
    for (const [signature] of useless) reject(signature, "");
    // Without the useless edits the outcome is another, so the rest are tried again.
    if (useless.length > 0) return;
    for (const [signature, candidate] of batch) this.kept.set(signature, candidate);
    for (const goal of goals) if (goal.candidates[0] && isMended(goal)) goal.mendedAt = goal.candidates[0].at;
    for (const goal of this.goals) goal.isMended = isMended(goal);
  }

  /** The edits that would give a bystander the value that it got. Any of them that was made is the cause. */
  private causesOf({ address, argument, environment, old, edited }: SideEffect): string[] {
    const path = parseAddress(address);
    const run =
      environment === undefined ? this.setting.original.run : this.setting.original.elsewhere.get(environment)?.run;
    const instance = path && run?.instance(path);
    if (!instance || argument === undefined) return [];
    const live = environment === undefined ? this.setting.trial.objects.get(address)?.attributes[argument] : old;
    const needed = new Set(
      wishesFor({ written: old, planned: old, live }, [argument]).map((wish) => JSON.stringify(wish)),
    );
    const got = wishesFor({ written: old, planned: old, live: edited }, [argument]).filter(
      (wish) => !needed.has(JSON.stringify(wish)),
    );
    return got.flatMap((wish) => candidatesFor(instance, wish)).map(signatureOf);
  }

  /** Where no edit can be blamed, as behind a function, each half of them is tried on its own. */
  private narrowDown(
    groups: readonly (readonly [string, readonly Goal[]])[],
    [effect]: readonly SideEffect[],
    reject: (signature: string, because: string) => void,
  ): void {
    const [only, another] = groups;
    if (only && effect && !another) {
      reject(only[0], describe(effect));
      return;
    }
    const middle = Math.ceil(groups.length / 2);
    for (const half of [groups.slice(0, middle), groups.slice(middle)]) {
      const open = half.flatMap(([, goals]) => goals).filter(({ isMended }) => !isMended);
      if (open.length > 0 && this.evaluations < MOST_EVALUATIONS) this.attempt(open);
    }
  }
}
