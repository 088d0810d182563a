import type { Dice } from "./dice.js";
import { Expressions, type Repetition } from "./expressions.js";
import { block, joinAddress, keyText, type Key } from "./scenario.js";

/** An instance that a module is likely to have. */
export interface Instance {
  readonly module: string;
  readonly resource: string;
  readonly key: Key;
}

/** A module of `terraform_data` resources, with the modules below it. */
export interface DataModule {
  readonly modules: Record<string, string[]>;
  readonly instances: readonly Instance[];
  readonly expressions: Expressions;
}

const VARIABLES = [
  block('variable "text"', 'default = "a"'),
  block('variable "on"', "default = true"),
  block('variable "names"', "type = set(string)", 'default = ["a", "b"]'),
];

const repetitionLine = ({ kind, expression }: Repetition): string | undefined =>
  expression && `${kind} = ${expression}`;

/** Declares a few resources, locals and module calls, each of which may refer to those before it. */
export function dataModule(dice: Dice, folder = ""): DataModule {
  const depth = folder === "" ? 0 : folder.split("/").length;
  const expressions = new Expressions(dice);
  const blocks = [...VARIABLES];
  const modules = { [folder]: blocks };
  const instances: Instance[] = [];

  const addResource = (name: string): void => {
    const repetition = expressions.repetition();
    const input = repetition.kind === "for_each" && dice.chance(30) ? "each.key" : expressions.text();
    const lifecycle = dice.chance(8) && "lifecycle { ignore_changes = [input] }";
    const triggers = dice.chance(8) && `triggers_replace = ${expressions.text()}`;
    const header = `resource "terraform_data" "${name}"`;
    blocks.push(block(header, repetitionLine(repetition), `input = ${input}`, triggers, lifecycle));
    const resource = `terraform_data.${name}`;
    expressions.declared.push({ ...repetition, name: resource, attributes: ["input", "input", "id", "output"] });
    instances.push(...repetition.keys.map((key) => ({ module: "", resource, key })));
  };
  const addCall = (name: string): void => {
    const repetition = expressions.repetition();
    const child = dataModule(dice, folder === "" ? name : `${folder}/${name}`);
    Object.assign(modules, child.modules);
    const text = dice.chance(60) && `text = ${expressions.text()}`;
    const on = dice.chance(15) && `on = ${expressions.condition()}`;
    const names = dice.chance(15) && `names = [${expressions.text()}, "b"]`;
    const earlier = dice.chance(15) ? dice.pick(expressions.declared) : undefined;
    const lines = [repetitionLine(repetition), text, on, names, earlier && `depends_on = [${earlier.name}]`];
    blocks.push(block(`module "${name}"`, `source = "./${name}"`, ...lines));
    expressions.declared.push({ ...repetition, name: `module.${name}`, attributes: ["out"] });
    for (const key of repetition.keys) {
      const call = `module.${name}${keyText(key)}`;
      instances.push(...child.instances.map((each) => ({ ...each, module: joinAddress(call, each.module) })));
    }
  };
  const addLocal = (name: string): void => {
    blocks.push(block("locals", `${name} = ${expressions.text()}`));
    expressions.texts.push(`local.${name}`);
  };

  const size = depth === 0 ? 2 + dice.upTo(3) : 1 + dice.upTo(1);
  for (let index = 0; index < size; index++) {
    if (depth < 2 && dice.chance(22)) addCall(`m${index}`);
    else addResource(`r${index}`);
    if (dice.chance(20)) addLocal(`l${index}`);
  }
  if (depth > 0 || dice.chance(30)) blocks.push(block('output "out"', `value = ${expressions.text()}`));
  return { modules, instances, expressions };
}
