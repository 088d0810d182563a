import type { Dice } from "../differential/dice.js";

/** A random old root, by the paths of its files. */
export interface Estate {
  readonly files: Readonly<Record<string, string>>;
  /** The address of each object. */
  readonly objects: readonly string[];
  /** The instances of the root's module calls, each with its module's folder. */
  readonly calls: readonly { readonly address: string; readonly folder: string }[];
}

/** A module: its text, and the addresses of its objects and call instances from within it. */
interface Module extends Pick<Estate, "objects" | "calls"> {
  readonly folder: string;
  readonly text: string;
}

/** A way to repeat a block: its argument, an expression that differs for each instance, and the keys. */
interface Repetition {
  readonly argument: string;
  readonly own: string;
  readonly keys: readonly string[];
}

const NAMES = ["a", "b", "c"];

/** All blocks of a module share one list, so advice to shorten the list would destroy the others' objects. */
const REPETITIONS: readonly [Repetition, ...Repetition[]] = [
  { argument: "", own: '"one"', keys: [""] },
  { argument: "", own: '"one"', keys: [""] },
  { argument: "count = length(local.names)", own: "local.names[count.index]", keys: ["[0]", "[1]", "[2]"] },
  { argument: "count = 2", own: "count.index", keys: ["[0]", "[1]"] },
  { argument: "for_each = toset(local.names)", own: "each.value", keys: NAMES.map((name) => `["${name}"]`) },
  { argument: 'for_each = { "k 1" = 1, "k.2" = 2 }', own: "each.value", keys: ['["k 1"]', '["k.2"]'] },
];

/** The path of a folder, which is one or two deep, from another. */
export const sourceOf = (folder: string, from: string): string => "../".repeat(from.split("/").length) + folder;

function makeModule(dice: Dice, folder: string, callable: readonly Module[], hasOutputs: boolean): Module {
  const blocks = [`variable "name" {\n  default = "root"\n}`, `locals {\n  names = ${JSON.stringify(NAMES)}\n}`];
  const objects: string[] = [];
  const calls: { address: string; folder: string }[] = [];
  for (let index = dice.upTo(2); index >= 0; index--) {
    const { argument, own, keys } = dice.oneOf(...REPETITIONS);
    const name = `r${index}`;
    // The input tells the objects apart, so one that lands on another's index shows as a change.
    blocks.push(`resource "terraform_data" "${name}" {\n  ${argument}\n  input = "\${var.name}/${name}/\${${own}}"\n}`);
    objects.push(...keys.map((key) => `terraform_data.${name}${key}`));
    if (hasOutputs && dice.chance(25))
      blocks.push(`output "${name}" {\n  value = terraform_data.${name}${keys.at(-1) ?? ""}.id\n}`);
  }
  for (let index = dice.upTo(2); index > 0; index--) {
    const module = dice.pick(callable);
    if (!module) break;
    const { argument, own, keys } = dice.oneOf(...REPETITIONS);
    const name = `m${index}`;
    const source = sourceOf(module.folder, folder);
    blocks.push(
      `module "${name}" {\n  source = "${source}"\n  ${argument}\n  name = "\${var.name}/${name}/\${${own}}"\n}`,
    );
    for (const address of keys.map((key) => `module.${name}${key}`)) {
      calls.push({ address, folder: module.folder });
      objects.push(...module.objects.map((object) => `${address}.${object}`));
    }
  }
  return { folder, text: `${blocks.join("\n\n")}\n`, objects, calls };
}

/** A root in `old`, with modules inside its folder and outside, which may be called several times. */
export function makeEstate(dice: Dice, hasOutputs: boolean): Estate {
  const leaf = makeModule(dice, dice.oneOf("old/leaf", "old/leaf", "modules/leaf"), [], hasOutputs);
  const middle = makeModule(dice, "old/middle", dice.chance(40) ? [leaf] : [], hasOutputs);
  const root = makeModule(dice, "old", [leaf, middle], hasOutputs);
  const files = Object.fromEntries([leaf, middle, root].map(({ folder, text }) => [`${folder}/main.tf`, text]));
  return { files, objects: root.objects, calls: root.calls };
}
