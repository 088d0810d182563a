import { isUnder } from "../../packages/core/src/address/address.js";
import type { Dice } from "../differential/dice.js";
import { makeEstate, sourceOf } from "./estate.js";

/** An estate, and the part of it that moves to a new root. */
export interface Scenario {
  readonly files: Readonly<Record<string, string>>;
  /** By old address, the new one of each object that moves. */
  readonly moving: Readonly<Record<string, string>>;
  /** The values of `--map`. */
  readonly maps: readonly string[];
  /** The state lies in the old root, or is pulled to another folder, with or without `--from-root`. */
  readonly state: "beside" | "named" | "alone";
  readonly workspace: string | undefined;
}

/** The calls, resources and instances that an object lies in, and the object itself. */
function partsAround(object: string): string[] {
  const ends = object.matchAll(/(?:module|terraform_data)\.\w+|\[[^\]]+\]/g);
  return [...ends].map((match) => object.slice(0, match.index + match[0].length));
}

export function makeScenario(dice: Dice): Scenario {
  const state = dice.oneOf<Scenario["state"]>("beside", "beside", "named", "alone");
  // References are listed only where the old root is in sight.
  const { files, objects, calls } = makeEstate(dice, state !== "alone");
  const moving: Record<string, string> = {};
  const maps: string[] = [];
  const blocks: string[] = [];

  // The new root often calls the very module that the old one does.
  const call = dice.chance(35) ? dice.pick(calls) : undefined;
  if (call) {
    blocks.push(`module "taken" {\n  source = "${sourceOf(call.folder, "new")}"\n}\n`);
    maps.push(`${call.address}=module.taken`);
    for (const object of objects.filter((each) => isUnder(call.address, each)))
      moving[object] = `module.taken${object.slice(call.address.length)}`;
  }
  for (let count = dice.upTo(2); count >= 0; count--) {
    const part = dice.pick(partsAround(dice.pick(objects) ?? "")) ?? "";
    for (const object of objects.filter((each) => isUnder(part, each) && !(each in moving))) {
      const name = `n${blocks.length}`;
      blocks.push(`resource "terraform_data" "${name}" {}\n`);
      moving[object] = `terraform_data.${name}`;
      maps.push(`${object}=terraform_data.${name}`);
    }
  }
  const workspace = state === "beside" && dice.chance(25) ? "prod" : undefined;
  return { files: { ...files, "new/main.tf": blocks.join("\n") }, moving, maps, state, workspace };
}
