// Runs the examples of the manual against the build.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT } from "./support/run.js";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...fs
    .readdirSync(path.join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => fs.readFileSync(path.join(ROOT, page), "utf8");
const fenced = (page) =>
  [...read(page).matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(([, language, code]) => ({ language, code }));

/** A project that has the packages installed, and the shop's mended module as `infra`. */
function project(files) {
  const directory = folder({ "package.json": '{ "type": "module" }', ...files });
  fs.cpSync(path.join(ROOT, "examples/shop/mended"), path.join(directory, "infra"), { recursive: true });
  fs.cpSync(path.join(ROOT, "examples/shop/modules"), path.join(directory, "modules"), { recursive: true });
  fs.mkdirSync(path.join(directory, "node_modules"));
  fs.symlinkSync(ROOT, path.join(directory, "node_modules/tfcustoms"));
  for (const name of ["@tfcustoms", "@types"])
    fs.symlinkSync(path.join(ROOT, "node_modules", name), path.join(directory, "node_modules", name));
  return directory;
}

function succeed(cwd, command, ...args) {
  const env = {
    ...process.env,
    PATH: `${path.join(ROOT, "node_modules/.bin")}${path.delimiter}${process.env.PATH}`,
    NODE_OPTIONS: "",
  };
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

// A block that starts with a file's name is a program. `// => text` gives a line that it prints.
const programsOf = (page) =>
  fenced(page).flatMap(({ code }) =>
    [...code.matchAll(/^\/\/ ([\w.-]+\.(?:ts|mjs))\n/g)].map(([, name]) => [name, code]),
  );

test.each(PAGES.filter((page) => programsOf(page).length > 0))("the programs of %s compile and run", (page) => {
  const programs = programsOf(page);
  const directory = project(Object.fromEntries(programs));
  const typed = programs.map(([name]) => name).filter((name) => name.endsWith(".ts"));
  if (typed.length > 0)
    succeed(directory, "tsc", "--strict", "--module", "node20", "--types", "node", "--skipLibCheck", ...typed);
  for (const [name, code] of programs) {
    const printed = succeed(directory, process.execPath, name.replace(/\.ts$/, ".js")).split("\n");
    for (const [, line] of code.matchAll(/\/\/ => (.*)/g)) expect(printed).toContain(line);
  }
});

const transcriptsOf = (page) => fenced(page).flatMap(({ language, code }) => (language === "console" ? code : []));

/** Runs each command of a transcript, which must print the lines that follow it. */
function replay(directory, transcript, prefix = "") {
  for (const [, command, shown] of transcript.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const printed = succeed(directory, "bash", "-c", `${prefix}{ ${command}; } 2>&1; test $? -lt 2`).split("\n");
    for (const line of shown.split("\n").filter((each) => each !== "" && each !== "…")) expect(printed).toContain(line);
  }
}

function copyOf(example) {
  const directory = folder();
  fs.cpSync(path.join(ROOT, "examples", example), directory, { recursive: true });
  return directory;
}

const WALKTHROUGH = "docs/walkthrough.md";

test.each(
  PAGES.filter((page) => page !== WALKTHROUGH).flatMap((page) => transcriptsOf(page).map((code) => [page, code])),
)("the commands of %s print what it shows, in the shop's folder (%#)", (_, transcript) => {
  replay(copyOf("shop"), transcript);
});

test("the walk-through runs as it is written, with a recording of the engine", () => {
  const withRecording = `PATH=${JSON.stringify(path.join(ROOT, "test/walkthrough"))}:$PATH; `;
  replay(copyOf("walkthrough"), transcriptsOf(WALKTHROUGH).join(""), withRecording);
});

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages leads somewhere, in the installed package too", () => {
  const packed = ["README.md", "LICENSE", ...JSON.parse(read("package.json")).files];
  for (const page of [...PAGES, "CHANGELOG.md"]) {
    for (const [link, target, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const file = target === "" ? page : path.posix.join(path.dirname(page), target);
      expect(fs.existsSync(path.join(ROOT, file)), `${page}: ${link}`).toBe(true);
      expect(
        packed.some((each) => `${file}/`.startsWith(`${each}/`)),
        `${page}: ${link}`,
      ).toBe(true);
      if (anchor) expect(anchorsOf(file), `${page}: ${link}`).toContain(anchor);
    }
  }
});

test("the demo shows the faults, then the mended version", () => {
  expect(succeed(ROOT, process.execPath, "examples/demo.mjs")).toMatch(/2 blocked, 1 risky[^]*4 imports: 4 clear/);
});

test("the pack that new-pack writes passes its tests, and every run loads it through TFCUSTOMS_PACKS", () => {
  const directory = project({
    "infra/tfcustoms.config.json": '{ "ruleOptions": { "house/team-tag": { "team": "shop" } } }',
  });
  succeed(directory, "tfcustoms", "new-pack", "house");
  succeed(directory, process.execPath, "--test", "house/pack.test.mjs");
  succeed(directory, "bash", "-c", "TFCUSTOMS_PACKS=./house/pack.mjs tfcustoms check --chdir infra --fix");
  expect(fs.readFileSync(path.join(directory, "modules/replica/main.tf"), "utf8")).toContain('Team = "shop"');
});

test("the example CLI embeds the library with the house rule", () => {
  const directory = project({});
  fs.rmSync(path.join(directory, "infra/imports.tf"));
  expect(succeed(directory, process.execPath, path.join(ROOT, "examples/embed/adopt.mjs"), "infra")).toContain(
    'id = "corner-shop-checkout/AllowApi"',
  );
});
