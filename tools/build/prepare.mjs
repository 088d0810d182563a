// npm runs this after an install in the checkout, and whenever it makes a package of the checkout. An install from a
// git URL runs no other script, so the library cannot be left to `prepack`.
import { execSync } from "node:child_process";
import path from "node:path";
import process from "node:process";

const { INIT_CWD = "", npm_command, npm_config_global, npm_config_ignore_scripts } = process.env;
const run = (command) => execSync(command, { stdio: "inherit" });

const isStartedHere = INIT_CWD !== "" && (INIT_CWD + path.sep).startsWith(process.cwd() + path.sep);
const isForWorkHere = ["ci", "install"].includes(npm_command) && isStartedHere && npm_config_global !== "true";

// `npm pack` of npm 10 runs this script even under --ignore-scripts.
if (npm_config_ignore_scripts !== "true") {
  run("npm run build --workspace packages/cli");
  // The library's type declarations take most of a build, and the command needs none.
  if (!isForWorkHere) run("tsup --silent");
  // The example packs, which the command can load, import core.
  else run("npm run build --workspace packages/core -- --no-dts");
}
