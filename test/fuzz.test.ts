import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addItems,
  code,
  definePack,
  formatReport,
  isInputError,
  memory,
  parseAddress,
  parseBody,
  planFixes,
  setKey,
} from "../src/index.js";
import { planOf } from "../packages/core/src/rules/plan.fixture.js";
import { satisfies } from "../src/kit.js";
import { AWS, importBlock, open, PROBE, stateOf } from "./support/hcl.js";
import { ROOT } from "./support/run.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: RUNS };
const RECORDED = path.join(ROOT, "test/conformance");
const read = (...names) => fs.readFileSync(path.join(RECORDED, ...names), "utf8");

const SCRAPS = [
  ..."{}[]()\"'.,=:\n\\*?-0é\0",
  "${",
  "%{",
  "null",
  "true",
  "[0]",
  "<<E\n",
  "__proto__",
  "constructor",
  "1e400",
  "each.key",
  "module.",
];
const edits = fc.array(
  fc.tuple(
    fc.double({ min: 0, max: 1, noNaN: true }),
    fc.oneof(fc.nat(12), fc.constant(Infinity)),
    fc.constantFrom("", ...SCRAPS),
  ),
  { minLength: 1, maxLength: 3 },
);
const mutate = (text, changes) =>
  changes.reduce(
    (each, [where, length, scrap]) =>
      each.slice(0, where * each.length) + scrap + each.slice(where * each.length + length),
    text,
  );

/** Replaces one member of a JSON document, so that the damage gets past JSON.parse. */
function replaceMember(json, route, value) {
  const keys = typeof json === "object" && json !== null ? Object.keys(json) : [];
  if (route.length === 0 || keys.length === 0) return value;
  const key = keys[route[0] % keys.length];
  return Object.assign(Array.isArray(json) ? [...json] : { ...json }, {
    [key]: replaceMember(json[key], route.slice(1), value),
  });
}

/** A refusal of the input is the only thing that may be thrown, and no rule may fail. */
function survives(job) {
  try {
    const result = job();
    expect(result?.failures?.filter(({ rule }) => rule) ?? []).toEqual([]);
  } catch (error) {
    if (!isInputError(error)) throw error;
  }
}

const casesOf = (suite) =>
  fs.readdirSync(path.join(RECORDED, "cases", suite)).map((name) => {
    const directory = path.join("cases", suite, name);
    const names = fs
      .readdirSync(path.join(RECORDED, directory), { recursive: true })
      .filter((file) => /\.(tf|hcl|tfstate|tfvars)$/.test(file));
    return {
      ...JSON.parse(read(directory, "case.json")),
      files: Object.fromEntries(names.map((file) => [file, read(directory, file)])),
    };
  });
const CASES = ["founding", "engine", "packs"].flatMap(casesOf);

test("mutated configurations", () => {
  fc.assert(
    fc.property(fc.nat(CASES.length - 1), fc.nat(), edits, (index, pick, changes) => {
      const { files, engine, args } = CASES[index];
      const name = Object.keys(files)[pick % Object.keys(files).length];
      const inspection = open({ ...files, [name]: mutate(files[name], changes) }, { engine });
      survives(() => inspection.check(args[2] === undefined ? undefined : { address: args[1], id: args[2] }));
      for (const job of [inspection.providers, inspection.ids, inspection.generate, inspection.diagram])
        survives(() => job());
      survives(() => formatReport(inspection.check()));
    }),
    settings,
  );
});

const IMPORTED = { id: "app", name: "app" };
const TO_REWRITE = {
  "main.tf": `${AWS}variable "days" {}
locals {
  tags = { team = "a" } # Shared.
}
resource "aws_cloudwatch_log_group" "app" {
  name              = "app"
  retention_in_days = var.days
  kms_key_id        = "key-\${local.tags.team}"
  tags              = merge(local.tags, { tier = "web" })
}
`,
  "imports.tf": `locals {\n  id = "app"\n}\n${importBlock("aws_cloudwatch_log_group.app", "app").replace('"app"', "local.id")}`,
  "terraform.tfvars": "days = 7\n",
};
const DRIFT = {
  before: { ...IMPORTED, retention_in_days: 30, kms_key_id: "old-a", tags: { team: "a", tier: "web", "a b": "${c}" } },
  after: { ...IMPORTED, retention_in_days: 7, kms_key_id: "key-a", tags: { team: "a", tier: "web" } },
};

test.each([
  ["reconcile", "plan", planOf({ "aws_cloudwatch_log_group.app": DRIFT }, { days: 7 })],
  ["prune", "state", stateOf({ "aws_cloudwatch_log_group.app": IMPORTED })],
])("%s of mutated files, or with a mutated %s, writes what parses", (job, option, json) => {
  const rewrite = (files, document) => open(files, { [option]: document })[job]();
  const expectSound = (files, document) =>
    survives(() => {
      for (const { file, content } of rewrite(files, document).changes) {
        const text = new TextDecoder().decode(content);
        expect(parseBody({ path: file, text }).diagnostics).toEqual([]);
      }
    });
  expect(rewrite(TO_REWRITE, json).changes).not.toEqual([]);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(TO_REWRITE)), edits, (name, changes) => {
      expectSound({ ...TO_REWRITE, [name]: mutate(TO_REWRITE[name], changes) }, json);
    }),
    settings,
  );
  fc.assert(
    fc.property(fc.array(fc.nat(), { maxLength: 7, size: "max" }), fc.jsonValue({ maxDepth: 2 }), (route, value) => {
      expectSound(TO_REWRITE, JSON.stringify(replaceMember(JSON.parse(json), route, value)));
    }),
    settings,
  );
});

test("mutated Terragrunt units", () => {
  const units = casesOf("terragrunt");
  fc.assert(
    fc.property(fc.nat(units.length - 1), fc.nat(), edits, (index, pick, changes) => {
      const { files, engine, args, env } = units[index];
      const names = Object.keys(files).filter((name) => /\.(hcl|tfstate)$/.test(name));
      const name = names[pick % names.length];
      const mutated = { ...files, ".git/HEAD": "", [name]: mutate(files[name], changes) };
      const inspection = open(mutated, { engine, env, directory: args[2] });
      survives(() => inspection.check({ address: "terraform_data.app", id: "shop" }));
      for (const job of [inspection.providers, inspection.ids, inspection.generate, inspection.diagram])
        survives(() => job());
      survives(() => formatReport(inspection.check()));
      survives(() => formatReport(open(mutated, { engine, env }).checkAll()));
    }),
    settings,
  );
});

test("mutated addresses and IDs", () => {
  const commands = CASES.filter(({ args }) => args[0] === "check" && args.length > 2);
  fc.assert(
    fc.property(fc.nat(commands.length - 1), fc.boolean(), edits, (index, ofAddress, changes) => {
      const { files, engine, args } = commands[index];
      const [address, id] = ofAddress ? [mutate(args[1], changes), args[2]] : [args[1], mutate(args[2], changes)];
      survives(() => parseAddress(address));
      survives(() => open(files, { engine }).check({ address, id }));
    }),
    settings,
  );
});

test("mutated constraints", () => {
  fc.assert(
    fc.property(fc.constantFrom(">= 1.5.0, < 2.0", "~> 6.0", "!= 1.2.3-beta1", "v1"), edits, (constraint, changes) => {
      const text = mutate(constraint, changes);
      expect(typeof satisfies("1.5.7", text)).toBe("boolean");
      survives(() => open(`terraform {\n  required_version = ${JSON.stringify(text)}\n}\n${PROBE}`).check());
    }),
    settings,
  );
});

const state = JSON.parse(read("estate-a/applied.tfstate"));
const plan = JSON.parse(read("estate-a/plan.json"));
const DOCUMENTS = {
  state: { ...state, resources: state.resources.filter((_, n) => n % 6 === 0) },
  plan: {
    ...plan,
    configuration: {},
    planned_values: {},
    resource_changes: plan.resource_changes
      .slice(0, 6)
      .map((each) => ({ ...each, change: { ...each.change, importing: { id: "x" } } })),
  },
  remoteVars: { data: [{ attributes: { key: "a", value: "[1]", hcl: true, category: "terraform" } }] },
};

test.each(Object.entries(DOCUMENTS))("a mutated %s", (option, json) => {
  const hcl = `terraform {\n  cloud {}\n}\nvariable "a" {\n  default = 1\n}\n${AWS}${PROBE}`;
  const mutated = fc.oneof(
    edits.map((changes) => mutate(JSON.stringify(json), changes)),
    fc
      .tuple(fc.array(fc.nat(), { maxLength: 7, size: "max" }), fc.jsonValue({ maxDepth: 2 }))
      .map(([route, value]) => JSON.stringify(replaceMember(json, route, value))),
  );
  fc.assert(
    fc.property(mutated, (content) => {
      survives(() => open(hcl, { [option]: content }).check());
      if (option === "state") survives(() => open(hcl).ids({ fromState: content }));
    }),
    settings,
  );
});

test("mutated generated configuration and logs", () => {
  const blocks = read("tidy/clickops/generated.tf").split(/^(?=resource )/m);
  const others = { "imports.tf": read("tidy/clickops/imports.tf"), "providers.tf": read("tidy/clickops/providers.tf") };
  const errors = read("tidy/clickops/plan.log").replace(/^ {4}.*\n/gm, "");
  const tidied = (text, log) => open({ ...others, "g.tf": text }).tidy({ file: "g.tf", log });
  fc.assert(
    fc.property(fc.nat(blocks.length - 3), fc.boolean(), edits, (first, ofLog, changes) => {
      const generated = blocks.slice(first, first + 3).join("");
      const log = ofLog ? mutate(errors, changes) : errors;
      survives(() => {
        const { changes: made, left } = tidied(ofLog ? generated : mutate(generated, changes), log);
        expect(left.filter(({ message }) => message.includes("not tidied"))).toEqual([]);
        for (const { content } of made) expect(tidied(content, log).changes).toEqual([]);
      });
    }),
    { ...settings, numRuns: RUNS / 2 },
  );
});

test("edits of mutated configurations", () => {
  const resource = (each) => ({
    message: "It lacks something.",
    edits: [...setKey(each, "tags", "a b", "x\ny\n"), ...addItems(each, "lifecycle.ignore_changes", [code("tags")])],
  });
  const packs = [definePack({ name: "house", rules: [{ name: "a", severity: "warning", why: "", resource }] })];
  fc.assert(
    fc.property(fc.nat(CASES.length - 1), edits, (index, changes) => {
      const files = { ...CASES[index].files, "main.tf": mutate(CASES[index].files["main.tf"] ?? "", changes) };
      const faults = (path, text) => parseBody({ path, text }).diagnostics.length;
      survives(() => {
        for (const { file, content } of planFixes(memory(files), open(files, { packs }).check()))
          expect(faults(file, new TextDecoder().decode(content))).toBeLessThanOrEqual(faults(file, files[file]));
      });
    }),
    settings,
  );
});
