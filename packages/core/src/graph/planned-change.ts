import { staticAddress } from "../address/address.js";
import type { Graph } from "../model/graph.js";
import type { PlannedChange, StateObject, ValueChange } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { diffValues, isEmpty, type Difference } from "../state/diff-values.js";
import type { StoredChange } from "../state/parse-plan.js";
import { secretPathsOf } from "../run/secret-attributes.js";
import type { Analysis } from "../analysis/analysis.js";

const printable = (json: unknown): number | boolean | undefined =>
  typeof json === "number" || typeof json === "boolean" ? json : undefined;

/** The strings in a value or in a list. */
const textsIn = (json: unknown): string[] => [json].flat().filter((each) => typeof each === "string");

/** The changes after which an object has a new ID, by its block and by each text that the old object held. */
function indexNewObjects({ inputs }: Analysis) {
  const changes = [...(inputs.plan?.changes.values() ?? [])].filter(
    ({ action }) => action === "create" || action === "replace" || action === "replace-and-forget",
  );
  const held = changes.flatMap((change) =>
    Object.keys(change.unknown).flatMap((name) =>
      change.unknown[name] === true ? textsIn(change.before?.attributes[name]).map((text) => ({ text, change })) : [],
    ),
  );
  return {
    byBlock: groupBy(changes, ({ after }) => staticAddress(after.address)),
    byText: groupBy(held, ({ text }) => text || undefined),
  };
}

/** The blocks that an argument refers to, also by way of locals, variables, outputs and data sources. */
function blocksBehind(
  graph: Graph,
  address: string,
  argument: string,
  stopsAt: ReadonlyMap<string, unknown>,
): string[] {
  const reached = new Set(graph.referencesFrom(address, argument).map(({ to }) => to));
  for (const block of reached) {
    if (!stopsAt.has(block)) for (const { to } of graph.referencesFrom(block)) reached.add(to);
  }
  return [...reached];
}

/** Makes the public views of a plan's changes. */
export class PlannedChanges {
  private readonly newObjects = once(() => indexNewObjects(this.analysis));

  constructor(
    private readonly analysis: Analysis,
    private readonly graph: () => Graph,
  ) {}

  view(change: StoredChange): PlannedChange {
    const { action, importing, forcedBy, reason, after } = change;
    const before = change.before && this.analysis.views.object(change.before);
    const values = once(() => diffValues(change).map((each) => this.valueChange(change, before, each)));
    return {
      address: after.text,
      type: after.address.resource.type,
      action,
      importing,
      forcedBy,
      reason,
      before,
      values,
      causeOfUnknown: (argument) => {
        const isUnknown = values().some((each) => each.argument === argument && each.kind === "unknown");
        const cause = isUnknown ? this.causeOfUnknown(change, argument) : undefined;
        return cause && this.graph().change(cause.after.text);
      },
      get changed() {
        return [...new Set(values().flatMap(({ kind, argument }) => (kind === "unknown" ? [] : argument)))];
      },
    };
  }

  private valueChange(change: StoredChange, object: StateObject | undefined, difference: Difference): ValueChange {
    const { argument, path, kind, before, after } = difference;
    const resource = this.graph().resource(change.after.text);
    const declared = object ? secretPathsOf(object.type, object.declaration, [argument]) : [];
    const isSecret =
      change.after.sensitive.includes(argument) ||
      Boolean(change.before?.sensitive.includes(argument)) ||
      declared.includes(path.replace(/\.\d+/g, ""));
    // A block's own values say whether an attribute inside it is written. The plan's copy knows only the top level.
    const isWritten = resource
      ? resource.at(path) !== undefined || (path !== argument && this.isDynamic(change, argument))
      : change.written?.includes(argument);
    const shown = isSecret
      ? { before: undefined, after: undefined }
      : { before: printable(before), after: printable(after) };
    return { argument, path, kind, wasEmpty: isEmpty(before), isWritten, isSecret, ...shown };
  }

  /** Whether we cannot tell which written block stands for which of the plan's, as with several of one type. */
  private isDynamic(change: StoredChange, argument: string): boolean {
    const blocks = this.graph().resource(change.after.text)?.blocks(argument);
    return blocks?.kind === "unknown" || (blocks?.kind === "known" && blocks.value.length > 1);
  }

  private causeOfUnknown(change: StoredChange, argument: string): StoredChange | undefined {
    const { byBlock, byText } = this.newObjects();
    const address = change.after.text;
    const holders = textsIn(change.before?.attributes[argument])
      .flatMap((text) => byText.get(text) ?? [])
      .map((each) => each.change)
      .filter((each) => each !== change);
    // Without the configuration, the parent is the object whose own ID the argument held.
    if (!this.graph().resource(address)) {
      const held = textsIn(change.before?.attributes[argument]);
      return holders.find(
        (each) => !each.forcedBy.includes(argument) || held.includes(String(each.before?.attributes.id)),
      );
    }
    const blocks = blocksBehind(this.graph(), address, argument, byBlock);
    const referred = holders.find((each) => blocks.includes(staticAddress(each.after.address)));
    if (referred) return referred;
    const [first, second] = blocks.flatMap((block) => byBlock.get(block) ?? []);
    return second ? undefined : first;
  }
}
