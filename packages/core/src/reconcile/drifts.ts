import { parseAddress } from "../address/parse-address.js";
import type { Analysis } from "../analysis/analysis.js";
import type { PlannedChange } from "../model/resource.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Run } from "../run/run.js";
import { secretPathsOf } from "../run/secret-attributes.js";
import { isEmpty } from "../state/diff-values.js";
import type { StoredChange } from "../state/parse-plan.js";
import type { StoredInstance } from "../state/state.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { SECRET } from "../value/value.js";
import { ignoresChanges } from "../viewpoints/attribute-values.js";
import { whyHarmless } from "../rules/value-changes.js";
import { isSame } from "./live-values.js";
import { declaredSecrets, KnownSecrets, suspectedSecrets } from "./secret-texts.js";
import type { Snapshot } from "./snapshot.js";
import { wishesFor, type Wish } from "./wishes.js";

/** One argument of an imported object that the plan would change. */
export interface Drift {
  readonly address: string;
  readonly argument: string;
  /** Undefined where the configuration in hand has no such instance. */
  readonly instance: ResourceInstance | undefined;
  /**
   * - `differs`: the wishes would mend it.
   * - `unread`: it is written, and the import certainly cannot read it.
   * - `maybe-unread`: it is written, and the import left it null.
   * - `default`: it is not written, the import left it null, and the plan sets the provider's default.
   * - `secret`: the object's value must not be written.
   * - `state`: only the state changes.
   * - `opaque`: we cannot work out what to write.
   */
  readonly kind: "differs" | "unread" | "maybe-unread" | "default" | "secret" | "state" | "opaque";
  readonly wishes: readonly Wish[];
  /** Whether a diff may show what is written now. */
  readonly showsOld?: boolean;
  /** A change of it replaces the object, and it is part of the ID. So the import may name the wrong object. */
  readonly namesObject?: boolean;
  /** The plan does not know the new value, as it replaces another object. It may turn out to be no change. */
  readonly isUnsure: boolean;
}

/** Providers merge their own tags or labels into these, which cannot be written. */
const MERGED_TAGS = /^(?:tags_all|(?:effective|terraform)_(?:labels|annotations))$/;

/** The older plugin library stores an empty string for what the cloud does not have, and null for what it did not read. */
const storesEmptyStrings = ({ attributes }: StoredInstance): boolean => Object.values(attributes).includes("");

function secretPathsIn(analysis: Analysis, object: StoredInstance): string[] {
  const { type, declaration } = analysis.views.object(object);
  const declared = secretPathsOf(type, declaration, Object.keys(object.attributes));
  // The plan marks a whole block for one secret within it. A pack knows which one that is.
  const marked = object.sensitive.filter((name) => !declared.some((path) => path.startsWith(`${name}.`)));
  return [...declared, ...marked];
}

/** An imported object that the plan changes, with its configuration. */
interface Changed {
  readonly stored: StoredChange;
  readonly before: StoredInstance;
  readonly view: PlannedChange;
  readonly instance: ResourceInstance;
  readonly written: ReadonlyMap<string, unknown> | undefined;
  readonly secretPaths: readonly string[];
  readonly holdsSecret: (value: unknown) => boolean;
}

function kindOfUnread({ before, view, instance, secretPaths }: Changed, argument: string): Drift["kind"] | undefined {
  const unread = view.before?.declaration?.unread ?? [];
  if (secretPaths.includes(argument) || unread.some((each) => each.argument === argument && !each.when))
    return "unread";
  const value = instance.argument(argument);
  const isSimple = value !== undefined && !("items" in value) && !("entries" in value);
  return isSimple && (storesEmptyStrings(before) || !view.before?.declaration) ? "maybe-unread" : undefined;
}

function kindOf(changed: Changed, argument: string, wishes: readonly Wish[]): Drift["kind"] | undefined {
  const { stored, before, view, instance, secretPaths, holdsSecret } = changed;
  const values = view.values().filter((value) => value.argument === argument);
  const live = before.attributes[argument];
  const value = instance.argument(argument);
  // A default of false or 0 beside a null shows only as long as something else changes.
  if (!value && !live && !stored.after.attributes[argument]) return undefined;
  if (values.every((each) => whyHarmless(each, view) === "state")) {
    // To switch off force_destroy or force_delete is safe. Any other such argument may be what protects the object.
    return argument.startsWith("force_") && value && !live ? "differs" : "state";
  }
  if (wishes.length === 0) {
    const isDefault = !value && isEmpty(live) && stored.unknown[argument] !== true;
    return isDefault ? "default" : undefined;
  }
  const unread = value && (live === null || live === undefined || (live === "" && secretPaths.includes(argument)));
  const kind = unread ? kindOfUnread(changed, argument) : undefined;
  if (kind) return kind;
  const isSecret = secretPaths.includes(argument) || (value !== undefined && (deepMarks(value) & SECRET) !== 0);
  if (isSecret || wishes.every((wish) => holdsSecret(wish.value))) return "secret";
  const isUnknown = value !== undefined && firstUnknown(value) !== undefined && typeof live !== "object";
  return isUnknown || wishes.some(({ isTransformed }) => isTransformed) ? "opaque" : "differs";
}

function driftsOf(changed: Changed): Drift[] {
  const { stored, before, view, instance, written, holdsSecret } = changed;
  const names = [...new Set(view.values().map(({ argument }) => argument))].filter(
    (name) => !MERGED_TAGS.test(name) && !ignoresChanges(instance.set.config, name),
  );
  return names.flatMap((argument) => {
    const unknown = stored.unknown[argument];
    const live = before.attributes[argument];
    const sides = { written: written?.get(argument), planned: stored.after.attributes[argument], live, unknown };
    const all = isSame(sides.written, live) ? [] : wishesFor(sides, [argument]);
    const kind = kindOf(changed, argument, all);
    if (!kind) return [];
    const showsOld = suspectedSecrets({ [argument]: sides.written }).length === 0 && !holdsSecret(sides.written);
    const parts = Object.entries(view.before?.declaration?.id?.parts ?? {});
    const namesObject =
      view.forcedBy.includes(argument) && parts.some(([name, part]) => (part?.argument ?? name) === argument);
    const drift = { address: view.address, argument, instance, isUnsure: unknown === true, showsOld, namesObject };
    const wishes = all.filter((wish) => !holdsSecret(wish.value));
    const secret: Drift[] =
      kind === "differs" && wishes.length < all.length ? [{ ...drift, kind: "secret", wishes: [] }] : [];
    return [{ ...drift, kind, wishes: kind === "differs" ? wishes : [] }, ...secret];
  });
}

/** What a plan would change of the objects that it imports. `run` and its snapshot evaluate the configuration. */
export function findDrifts(
  analysis: Analysis,
  objects: Iterable<StoredInstance>,
  run: Run,
  snapshot: Snapshot,
): Drift[] {
  const secretsIn = (object: StoredInstance): string[] =>
    declaredSecrets(object.attributes, secretPathsIn(analysis, object));
  const secrets = new KnownSecrets([...objects].flatMap(secretsIn));
  return [...(analysis.inputs.plan?.changes ?? [])].flatMap(([address, stored]): Drift[] => {
    const { before } = stored;
    const view = stored.importing && stored.action !== "none" ? analysis.graph.change(address) : undefined;
    if (!before || !view) return [];
    const path = parseAddress(address);
    const instance = path && run.instance(path);
    if (!instance) return [{ address, argument: "", instance, kind: "opaque", wishes: [], isUnsure: false }];
    const ownPaths = secretPathsIn(analysis, before);
    const own = [...declaredSecrets(before.attributes, ownPaths), ...suspectedSecrets(before.attributes)];
    const secretPaths = [...ownPaths, ...secretPathsIn(analysis, stored.after)];
    const holdsSecret = (value: unknown): boolean => secrets.areIn(value, own);
    return driftsOf({ stored, before, view, instance, written: snapshot.get(address), secretPaths, holdsSecret });
  });
}
