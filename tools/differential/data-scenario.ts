import { dataModule, type Instance } from "./data-module.js";
import type { Dice } from "./dice.js";
import type { Expressions } from "./expressions.js";
import { block, joinAddress, keyText, type Key, type Scenario, type Stored } from "./scenario.js";

const addressOf = ({ module, resource, key }: Instance): string => joinAddress(module, resource + keyText(key));

function stored(dice: Dice, { module, resource, key }: Instance, serial: number): Stored {
  const input = { value: dice.chance(85) ? "a" : "b", type: "string" };
  const attributes = { id: `stored-${serial}`, input, output: input, triggers_replace: null };
  return { module: module || undefined, resource, key, attributes };
}

/** An address with one mistake in it. */
function spoiled(dice: Dice, target: Instance): Instance {
  const moduleKey = dice.oneOf("", "[0]", "[5]", '["a"]', '["z"]');
  return dice.attempt<Instance>(
    () => ({ ...target, key: dice.oneOf<Key>(undefined, 0, 5, "0", "a", "z") }),
    () => ({ ...target, key: dice.oneOf<Key>(undefined, 0, 5, "0", "a", "z") }),
    () => target.module !== "" && { ...target, module: target.module.replace(/(\[[^\]]*\])?$/, moduleKey) },
    () => dice.oneOf({ ...target, resource: "terraform_data.other" }, { ...target, module: "module.other" }),
  );
}

function importBlock(dice: Dice, target: Instance, id: string, expressions: Expressions | undefined): string {
  const plain = (value: string, forEach?: string, to = addressOf(target)): string =>
    block("import", forEach && `for_each = ${forEach}`, `to = ${to}`, `id = ${value}`);
  if (!expressions) return plain(dice.chance(3) ? '""' : `"${id}"`);
  const eachKey = `${addressOf({ ...target, key: undefined })}[each.key]`;
  const eachModule = addressOf({ ...target, module: target.module.replace(/\["\w"\]/, "[each.key]") });
  const collection = (): string | undefined =>
    expressions.declared.find(({ name }) => name === target.resource && target.module === "")?.expression;
  return dice.attempt(
    () => plain(`"${id}"`),
    () => plain(`"${id}"`),
    () => plain(expressions.text()),
    () => typeof target.key === "number" && plain(`"${id}-\${each.value}"`, dice.oneOf('["x"]', '["x", "y"]'), eachKey),
    () => typeof target.key === "string" && plain(`"${id}-\${each.key}"`, collection() ?? "var.names", eachKey),
    () =>
      dice.chance(40) &&
      plain(`"${id}"`, dice.oneOf("[1]", "var.on ? [1] : []", "var.on ? { on = 1 } : {}", "[]", "[1, 2]")),
    () => typeof target.key === "string" && plain(`"${id}-\${each.key}"`, expressions.forEach().expression, eachKey),
    () => eachModule !== addressOf(target) && plain(`"${id}-\${each.key}"`, "var.names", eachModule),
    () => dice.chance(20) && plain(`"${id}"`, `[${expressions.text()}]`),
    () => dice.chance(20) && plain(`"${id}"`, `toset([${expressions.text()}])`),
    () => dice.chance(15) && plain(dice.oneOf('""', "null", `sensitive("${id}")`, "7")),
  );
}

/** A `moved` or `removed` block that bears on the target, and the address that it needs in state. */
function refactoring(dice: Dice, target: Instance, isModern: boolean): [block: string, old: Instance] {
  const old = { ...target, resource: "terraform_data.old" };
  const whole = (instance: Instance): string => addressOf({ ...instance, key: undefined });
  const moved = (from: string, to: string): string => block("moved", `from = ${from}`, `to = ${to}`);
  const call = /^module\.\w+/.exec(target.module)?.[0];
  const rekeyed = { ...target, key: "old" };
  const gone = { module: "", resource: old.resource, key: undefined };
  return dice.attempt<[string, Instance]>(
    () => [moved(whole(old), whole(target)), old],
    () => [moved(addressOf(gone), addressOf(target)), gone],
    () => [moved(addressOf(rekeyed), addressOf(target)), rekeyed],
    () => dice.chance(30) && [moved(addressOf(target), addressOf(gone)), target],
    () =>
      call !== undefined && [
        moved("module.old", call),
        { ...target, module: target.module.replace(call, "module.old") },
      ],
    () => isModern && [block("removed", `from = ${old.resource}`, "lifecycle { destroy = false }"), gone],
  );
}

/** A configuration of `terraform_data` with a partial state and something to import. `isModern` is for 1.7 and later. */
export function dataScenario(dice: Dice, isModern: boolean): Scenario {
  const { modules, instances, expressions } = dataModule(dice);
  const anyInstance = (): Instance => dice.pick(instances) ?? { module: "", resource: "terraform_data.r0", key: 0 };
  const isCommand = dice.chance(50);
  const targets = [...new Set(Array.from({ length: isCommand ? 1 : 1 + dice.upTo(2) }, anyInstance))];

  const density = dice.oneOf(0, 50, 80, 100, 100);
  const present = instances.filter((each) => dice.chance(targets.includes(each) ? 8 : density));
  if (dice.chance(12)) present.push(spoiled(dice, anyInstance()));
  const added: string[] = [];
  if (dice.chance(15)) {
    const [text, old] = refactoring(dice, dice.pick(targets) ?? anyInstance(), isModern);
    added.push(text);
    if (dice.chance(80)) present.push(old);
    if (dice.chance(10)) targets[0] = old;
  }
  const distinct = new Map(present.map((each) => [addressOf(each), each]));
  const state = [...distinct.values()].map((each, serial) => stored(dice, each, serial));

  const written = targets.map((target) => (dice.chance(10) ? spoiled(dice, target) : target));
  const command = isCommand ? { address: addressOf(written[0] ?? anyInstance()), id: "wanted" } : undefined;
  if (!isCommand || dice.chance(10)) {
    const dynamic = isModern || dice.chance(4) ? expressions : undefined;
    added.push(...written.map((target, index) => importBlock(dice, target, `wanted-${index}`, dynamic)));
  }
  return { modules: { ...modules, "": [...(modules[""] ?? []), ...added] }, state, command };
}
