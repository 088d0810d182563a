import fs from "node:fs";
import path from "node:path";
import { InputError } from "@tfcustoms/core";
import { writeNewFile } from "@tfcustoms/core/node";
import type { Command } from "../command.js";
import { scaffold } from "../pack-scaffold.js";
import { packs } from "../shipped-packs.js";

const BUILT_IN = ["core", "terragrunt"];

export const newPack: Command = {
  name: "new-pack",
  usage: "new-pack NAME",
  summary: "write a pack of your own into the folder NAME, with a rule, a form of ID and their tests",
  flags: [],
  words: 1,
  examples: ["tfcustoms new-pack house"],
  run(invocation) {
    const [name = ""] = invocation.words;
    if (!/^[a-z][a-z\d-]*$/.test(name))
      throw new InputError("new-pack needs a name of small letters, digits and hyphens, such as house.");
    if ([...BUILT_IN, ...packs.map((pack) => pack.name)].includes(name))
      throw new InputError(`A pack named ${name} ships with tfcustoms. Choose another name.`);
    const folder = path.resolve(invocation.process.cwd, invocation.last("chdir") ?? ".", name);
    if (fs.existsSync(folder)) throw new InputError(`${name} exists, and is never overwritten. Choose another name.`);

    fs.mkdirSync(folder);
    for (const [file, text] of Object.entries(scaffold(name))) writeNewFile(path.join(folder, file), text);
    invocation.process.stdout.write(
      [
        `Wrote ${name}/pack.mjs and ${name}/pack.test.mjs. They import tfcustoms, so install that in this project.`,
        "",
        `Test it:  npm install --save-dev fast-check && node --test ${name}/pack.test.mjs`,
        `Use it:   tfcustoms check --pack ./${name}/pack.mjs`,
        "",
      ].join("\n"),
    );
    return Promise.resolve(0);
  },
};
