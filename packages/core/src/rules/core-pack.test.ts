import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as root from "../index.js";
import * as kit from "../kit/index.js";

const api = { ...root, ...kit };

const RULES = path.dirname(fileURLToPath(import.meta.url));

test("core's rules use nothing that a pack could not import", () => {
  const files = fs.readdirSync(RULES, { recursive: true }).filter((name) => /(?<!\.test|\.fixture)\.ts$/.test(name));
  const used = files.flatMap((name) => {
    const imports = [...fs.readFileSync(path.join(RULES, name), "utf8").matchAll(/^import \{([^}]*)\} from "(.*)"/gm)];
    const foreign = imports.filter(([, , from]) => !path.resolve(RULES, path.dirname(name), from).startsWith(RULES));
    return foreign.flatMap(([, names]) => names.split(",").map((each) => each.trim()));
  });
  expect(used).toContain("defineRule");
  expect(used.filter((name) => /^\w+$/.test(name) && !(name in api))).toEqual([]);
});
