import type { AzureRow } from "../../packages/rules-azure/src/table/type-row.js";
import { argumentFacts } from "../provider/argument-facts.js";
import { isArgument, markedConfig, OTHER_START, REQUIRED } from "../provider/marked-config.js";
import type { Block, Values } from "../provider/schema.js";
import { unlessEmpty } from "../update/recordings.js";
import type { Prober } from "./prober.js";
import type { Page } from "./read-docs.js";
import type { TypeSource } from "./read-source.js";
import { argumentsOf, marker } from "./templates.js";

/** Arguments that steer what the provider does, and that it sends nowhere. */
const STEERING = [
  "skip_service_principal_aad_check",
  "skip_query_validation",
  "delete_os_disk_on_termination",
  "delete_data_disks_on_termination",
];

/** A configuration that sets every argument. Each bool is true, or each is false. */
function everyArgument(block: Block, bools: boolean): Values {
  const { values } = markedConfig(block, { argument: () => true, blocks: false }, bools ? 0 : OTHER_START);
  const varied = (value: unknown): unknown => {
    if (typeof value === "boolean") return bools;
    // Every argument that holds a document is given the same one.
    return typeof value === "string" && !bools ? value.replace("Allow", "Deny") : value;
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, varied(value)]));
}

/** Which of a type's arguments replace the object, and which of them an import leaves without a value. */
export async function probeArguments(
  prober: Prober,
  type: string,
  block: Block,
  { page, source, forms }: { page: Page | undefined; source: TypeSource | undefined; forms: readonly string[] },
): Promise<Pick<AzureRow, "forceNew" | "unread" | "unreadDefaults" | "harmless">> {
  const config = everyArgument(block, true);
  const planned = await prober.replaces(type, { ...everyArgument(block, false), id: "x" }, config);
  const names = block.attributes.filter(isArgument).map(({ name }) => name);
  const forceNew = planned?.filter((name) => name !== "id").sort() ?? page?.forceNew;

  const unread: string[] = [];
  // Tags are set by a function of another package, and what the ID holds is never lost.
  const read = ["tags", ...forms.flatMap(argumentsOf)];
  const suspects = names.filter(
    (name) => forceNew?.includes(name) && !read.includes(name) && source?.isNeverRead(name),
  );
  for (const name of suspects) {
    // The provider may overlook the change from no value.
    const replaced = await prober.replaces(type, { ...config, [name]: null, id: "x" }, config);
    if (replaced?.includes(name)) unread.push(name);
  }
  const forcedWhenUnset = await prober.forcedWhenUnset(type, markedConfig(block, REQUIRED).values);
  const { unreadDefaults, harmless } = argumentFacts({
    block,
    forceNew,
    forcedWhenUnset,
    lifecycle: source?.lifecycle,
    steering: STEERING,
  });
  // What the source alone shows to live in state is mostly sent when the object is made, so a change is no trifle.
  return {
    forceNew,
    unread: unlessEmpty(unread.sort()),
    unreadDefaults,
    harmless: unlessEmpty(harmless?.filter((name) => STEERING.includes(name))),
  };
}

/**
 * The arguments of a form that take their spelling from the ID, and that replace the object if only the case differs.
 * Where the read or the plan fails on made-up values, the source answers in its place.
 */
export async function probeExactCase(
  prober: Prober,
  type: string,
  block: Block,
  form: string,
  id: string,
  source: TypeSource | undefined,
): Promise<readonly string[] | undefined> {
  const state = (await prober.stateAfterImport(type, id)) ?? {};
  const fromId = argumentsOf(form).filter((name) =>
    state[name] ? /Zq\d/.test(JSON.stringify(state[name])) : source?.isReadFromId(name),
  );
  const inState = (name: string): string => (typeof state[name] === "string" && state[name]) || marker(0);
  if (fromId.length === 0) return undefined;
  const prior = { ...markedConfig(block, REQUIRED).values, id };
  const spelt = (zq: string): Values =>
    Object.fromEntries(fromId.map((name) => [name, inState(name).replaceAll("Zq", zq)]));
  const replaced = await prober.replaces(type, { ...prior, ...spelt("Zq") }, { ...prior, id: null, ...spelt("zq") });
  return unlessEmpty(fromId.filter((name) => replaced?.includes(name) ?? source?.isComparedExactly(name)));
}
