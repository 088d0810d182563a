import { describe, expect, it } from "vitest";
import type { Cause } from "../value/cause.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { fromJson, toJson } from "../value/json.js";
import { STRING } from "../value/type.js";
import {
  EPHEMERAL,
  objectValue,
  SECRET,
  SENSITIVE,
  stringValue,
  tupleValue,
  unknownValue,
  withMarks,
  type LazyValue,
  type Value,
} from "../value/value.js";
import { ExpressionError } from "./expression-error.js";
import { evaluateText, type Setting } from "./test-scope.js";

const cause = (engine: Cause["engine"]): Cause => ({ engine, because: engine });
const [lacks, has, unsure] = [cause("lacks"), cause("has"), cause("unsure")];
const hole = { address: "aws_vpc.main", attribute: "id" };
const id: Value = { ...unknownValue(lacks, STRING), pieces: [hole] };

const resource: LazyValue = {
  kind: "lazy",
  marks: 0,
  attribute: (name) => (name === "name" ? stringValue("main") : id),
  whole() {
    throw new Error("The resource was evaluated as a whole.");
  },
};

const names: Record<string, Value> = {
  lacks: unknownValue(lacks),
  has: unknownValue(has),
  unsure: unknownValue(unsure),
  id,
  resource,
  counted: tupleValue([resource, resource]),
  keyed: objectValue(new Map([["a", resource]])),
  secret: withMarks(stringValue("hunter2"), SENSITIVE | SECRET),
  passing: withMarks(stringValue("hunter2"), EPHEMERAL | SECRET),
  state: fromJson({
    zones: ["a"],
    rules: [
      { port: 1, source: null },
      { port: 2, source: { id: "x" } },
    ],
    none: null,
  }),
};
const run = (text: string, engine?: Setting["engine"]): Value => evaluateText(text, { names, engine });
const terraform = (version: string): Setting["engine"] => ({ product: "terraform", version });

describe("unknown values", () => {
  it.each([
    '"${has}${lacks}${unsure}"',
    "has + lacks",
    "substr(has, lacks, 1)",
    "merge(has, lacks)",
    "has[lacks]",
    'lacks ? has : "a"',
    "try(lacks.a, 1)",
    "[for x in lacks : has]",
  ])("%s passes on the very cause that the engine lacks", (text) => expect(firstUnknown(run(text))?.cause).toBe(lacks));

  it.each([
    "has ? lacks : 1",
    "[lacks, 1][has]",
    "[for x in has : lacks]",
    "[for x in [1] : lacks if has]",
    "try(has, lacks)",
    "coalesce(has, lacks)",
    "has && lacks",
    "contains([has, lacks], 1)",
    "has ? resource : null",
    "provider::aws::arn_parse(lacks)",
    "merge(has, {a = lacks})",
  ])("%s depends on what only the engine knows", (text) =>
    expect(firstUnknown(run(text))?.cause.engine).toBe("unsure"),
  );

  it.each([
    "has ? [][0] : 1",
    "[for x in has : {}.a]",
    "[for x in [1] : [][0] if has]",
    "has || [][0]",
    "has ? 1 : []",
    "plantimestamp()",
    'abspath(".")',
    'provider::aws::arn_parse("a")',
    '[for x in toset([has, "a"]) : x]',
    'state.zones == tolist(["a"])',
  ])("%s is no error, and the engine has it", (text) => expect(firstUnknown(run(text))?.cause.engine).toBe("has"));

  it.each([
    "true ? state.rules : []",
    "tolist(state.rules)",
    "tolist([state.none, {a = 1}])",
    "true ? [has, {a = 1}] : []",
    "true ? counted : []",
  ])("%s has types that only a schema tells, and is no error", (text) =>
    expect(run(text)).toHaveProperty("items.length", 2),
  );
});

it("keeps the known parts of what a reference in try() reaches", () => {
  expect(toJson(run("[for x in [{ a = { b = 1, c = has } }] : try(x.a, {}).b]"))).toEqual([1]);
  expect(firstUnknown(run("[for x in [{ a = { b = 1, c = lacks } }] : try(x.a, {}).b]"))?.cause).toBe(lacks);
});

describe("engine versions", () => {
  it("short-circuits from Terraform 1.12", () => {
    expect(toJson(run("false && lacks", terraform("1.12.0")))).toBe(false);
    expect(firstUnknown(run("false && lacks", terraform("1.11.4")))?.cause).toBe(lacks);
    expect(toJson(run("false && has", terraform("1.11.4")))).toBe(false);
    expect(() => run("false && [][0]", terraform("1.11.4"))).toThrow(ExpressionError);
  });

  it("refines unknowns from 1.6", () => {
    expect(firstUnknown(run('"vpc-${id}" != ""', terraform("1.5.7")))?.cause).toBe(lacks);
    expect(toJson(run('"vpc-${id}" != ""', terraform("1.6.0")))).toBe(true);
    expect(firstUnknown(run('"vpc-${id}" != "vpc-1"', terraform("1.6.0")))?.cause.engine).toBe("unsure");
  });

  it("has list() and map() before 0.15, no errors before 0.12, and any function after 1.15", () => {
    expect(toJson(run('map("a", list(1, "b"))', terraform("0.14.11")))).toEqual({ a: ["1", "b"] });
    expect(run("true + 1", terraform("0.11.15")).kind).toBe("unknown");
    expect(run("novel(1)", terraform("1.16.0")).kind).toBe("unknown");
  });
});

describe("pieces", () => {
  it.each([
    '"a/${id}/1"',
    'join("/", ["a", id, 1])',
    'format("%s/%v/%d", "a", id, 1)',
    'formatlist("a/%s/1", [id])[0]',
    '"a/${tostring(one(values({k = id})))}/1"',
    '"a/${try(coalesce("", id), "x")}/${1}"',
  ])("%s keeps them", (text) => expect(run(text)).toHaveProperty("pieces", ["a/", hole, "/1"]));

  it.each([
    "upper(id)",
    '"${id}${has}"',
    '"${id}${secret}"',
    'format("%5s", id)',
    'has ? id : "a"',
    "id == 1",
    "tonumber(id)",
    "try([id], [])",
  ])("%s drops them", (text) => expect(run(text)).not.toHaveProperty("pieces"));
});

describe("lazy values", () => {
  it.each([
    'resource["name"]',
    "(resource[*].name)[0]",
    "(counted[*].name)[1]",
    "[for each in keyed : each][0].name",
    "(true ? resource : null).name",
    "values(merge(keyed, {}))[0].name",
    "flatten([concat(counted, [])])[0].name",
    "element(tolist(counted), 3).name",
    "one(slice(counted, 0, 1)).name",
    'lookup(resource, "name", "x")',
    'lookup(keyed, "a", null).name',
    "try(counted[5], counted[0]).name",
    "coalesce(null, resource).name",
    'zipmap(["a", "b"], counted).b.name',
    'length(counted) == 2 && resource != null ? "main" : ""',
    "convert(resource, object({ name = string })).name",
    "coalescelist([], counted)[0].name",
    "setproduct(counted, [1])[0][0].name",
  ])("%s reads one attribute only", (text) => {
    expect(toJson(run(text))).toBe("main");
  });
});

describe("marks", () => {
  it.each([
    "nonsensitive(secret)",
    "length(secret)",
    "{ (secret) = 1 }",
    "keys({ (secret) = 1 })",
    "[for x in [1] : x if secret != null]",
    "{ hunter2 = 1 }[secret]",
    'lookup({}, "a", secret)',
    "toset([secret])",
    "flatten([sensitive([1])])",
    "zipmap([secret], [1])",
    'join(",", [secret])',
    "yamlencode({ a = [secret] })",
    "sensitive([1])[*]",
    "try(secret)",
    'secret == "" ? 1 : 2',
    "max(sensitive([1])...)",
    "upper(sensitive(has))",
    '"%{ for x in [secret] }${x}%{ endfor }"',
    "convert({ a = secret }, map(string))",
    'lookup(tomap({ a = "" }), "b", secret)',
    "sort([secret])",
    "transpose({ a = [secret] })",
    'formatlist("%s", [secret])',
  ])("%s stays secret", (text) => expect(deepMarks(run(text)) & SECRET).toBe(SECRET));

  it("lets nonsensitive() remove only Terraform's own mark", () => {
    expect(run("nonsensitive(secret)").marks).toBe(SECRET);
  });

  it("turns ephemeral values into null", () => {
    expect(toJson(run("ephemeralasnull({ a = [passing], b = 1 })"))).toEqual({ a: [null], b: 1 });
  });

  it.each([
    "tonumber(secret)",
    "{}[secret]",
    "file(secret)",
    "jsondecode(secret)",
    "regex(secret, 1)",
    "cidrhost(secret, 1)",
    "lookup({}, secret)",
    "{ for x in [1, 2] : secret => x }",
    'yamldecode("[${secret}")',
  ])("%s fails without quoting the value", (text) => {
    expect(() => run(text)).toThrow(ExpressionError);
    expect(() => run(text)).toThrow(expect.objectContaining({ message: expect.not.stringContaining("hunter2") }));
  });
});

it("evaluates a chain of 20,000 terms", () => {
  expect(toJson(run(Array(20_000).fill("1").join(" + ")))).toBe(20_000);
  expect(toJson(run(Array(20_000).fill("true").join(" && ")))).toBe(true);
});
