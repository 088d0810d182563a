// What real runs of -generate-config-out wrote, with the state that they imported. The verdicts are model-labelled.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { aligned } from "../packages/core/src/edit/alignment.js";
import { fullSpan, parseBody, referencesIn } from "../src/index.js";
import { open } from "./support/hcl.js";
import { ROOT } from "./support/run.js";

const SETS = path.join(ROOT, "test/conformance/tidy");

/** References that are not found. A family with its revision, a private address and an invalid resource's DNS name. */
const KNOWN_MISSES = {
  a: ["aws_ecs_service.service_order_worker task_definition", "aws_ecs_service.service_storefront task_definition"],
  clickops: ["aws_route53_record.www alias"],
  google: ["google_dns_record_set.db rrdatas"],
};

const codeLines = (text) => text.split("\n").filter((line) => line.trim() !== "" && !line.startsWith("#")).length;
const textOf = (item) => item.file.text.slice(item.start, fullSpan(item).end);
const named = (block, name) =>
  [...block.attributes, ...block.blocks].filter((item) => (item.name ?? item.type) === name);
const expressionsIn = (body) => [
  ...body.attributes.map((each) => each.expression),
  ...body.blocks.flatMap(expressionsIn),
];

describe.each(fs.readdirSync(SETS))("%s", (set) => {
  const read = (name) => fs.readFileSync(path.join(SETS, set, name), "utf8");
  const names = [".terraform.lock.hcl", "generated.tf", "imports.tf", "providers.tf"];
  const files = Object.fromEntries(names.map((name) => [name, read(name)]));
  const options = { file: "generated.tf", log: read("plan.log") };
  const expected = JSON.parse(read("expected.json"));
  const result = open(files).tidy(options);
  const text = new TextDecoder().decode(result.changes[0].content);
  const resources = parseBody({ path: "generated.tf", text }).body.blocks.filter(({ type }) => type === "resource");
  const blocks = new Map(resources.map((block) => [block.labels.join("."), block]));

  test("it is short and aligned, and a second run changes nothing", () => {
    expect(codeLines(text)).toBeLessThan(0.55 * codeLines(files["generated.tf"]));
    expect(aligned(text)).toBe(text);
    expect(open({ ...files, "generated.tf": text }).tidy(options).changes).toEqual([]);
  });

  test("every resource stays, with what a reader needs", () => {
    const lost = Object.entries(expected.resources).flatMap(([address, { mustKeep = [] }]) =>
      mustKeep
        .filter((group) => group.every((name) => named(blocks.get(address), name).length === 0))
        .map(([name]) => `${address} ${name}`),
    );
    expect(lost).toEqual([]);
    expect(blocks.size).toBe(Object.keys(expected.resources).length);
  });

  test("the references are found", () => {
    const missed = expected.references.filter(({ address, argument, target }) => {
      const items = named(blocks.get(address), argument);
      return items.length > 0 && !items.some((item) => textOf(item).includes(`${target}.`));
    });
    expect(missed.map(({ address, argument }) => `${address} ${argument}`)).toEqual(KNOWN_MISSES[set]);
  });

  test("each reference has the value that stood in its place", () => {
    const state = new Map(
      JSON.parse(read("imported.tfstate")).resources.map((each) => [
        `${each.type}.${each.name}`,
        each.instances[0].attributes,
      ]),
    );
    const original = parseBody({ path: "generated.tf", text: files["generated.tf"] }).body.blocks;
    for (const before of original) {
      const references = expressionsIn(blocks.get(before.labels.join("."))).flatMap((each) => referencesIn(each));
      for (const { root, steps } of references.filter((each) => each.steps.length === 2))
        expect(textOf(before)).toContain(state.get(`${root}.${steps[0].name}`)[steps[1].name]);
    }
  });

  test("only secrets are left for a person, and each is a variable", () => {
    const secrets = Object.entries(expected.resources).flatMap(([address, each]) =>
      (each.secrets ?? []).map((at) => [address, at.at(-1)]),
    );
    for (const [address, name] of secrets) expect(textOf(blocks.get(address))).toMatch(new RegExp(`${name} += var\\.`));
    const aboutSecrets = result.left.filter(({ fix }) => fix.includes("TF_VAR_"));
    expect(aboutSecrets.map(({ address }) => address).sort()).toEqual(secrets.map(([address]) => address).sort());
    for (const { address } of result.left.filter((each) => !aboutSecrets.includes(each)))
      expect(expected.resources[address].reachable, address).toBe(false);
  });
});
