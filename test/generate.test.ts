import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatAddress, formatGenerated, parseAddress, quote } from "../src/index.js";
import { AWS, faults, importBlock, open, stateOf } from "./support/hcl.js";

const group = (name, extra = "") => `resource "aws_cloudwatch_log_group" "${name}" {\n  name = "${name}"\n${extra}}\n`;
const ZONE = `${AWS}resource "aws_route53_zone" "main" {\n  name = "example.com"\n}\nresource "aws_route53_record" "www" {\n  zone_id = aws_route53_zone.main.zone_id\n  name = "www"\n  type = "A"\n}\n`;
const addresses = (entries) => entries.map(({ address }) => address);

describe("id", () => {
  test("says which part is missing, and who knows it", () => {
    const { ids, complete } = open(`${ZONE}resource "aws_sns_topic" "a" {\n  name = "a"\n}\n`).ids();
    expect(complete).toBe(false);
    expect(ids.map(({ id, needs }) => [id, needs[0].who])).toEqual([
      [null, "cloud"],
      [null, "parent"],
      [null, "you"],
    ]);
    expect(ids[2].needs[0].fix).toContain("aws.account_id");
  });

  test("takes a parent's ID from state, from its import, and from an answer", () => {
    const child = (hcl, options, wanted) =>
      open(hcl, options).ids({ addresses: ["aws_route53_record.www"], ...wanted }).ids[0].id;
    expect(child(ZONE, { state: stateOf({ "aws_route53_zone.main": { id: "Z1", zone_id: "Z1" } }) })).toBe("Z1_www_A");
    expect(child(ZONE + importBlock("aws_route53_zone.main", "Z2"))).toBe("Z2_www_A");
    expect(child(ZONE, {}, { answers: '{ "aws_route53_zone.main": "Z3" }' })).toBe("Z3_www_A");
  });

  test("follows an ignored argument to what the import names", () => {
    const role = 'resource "aws_iam_role" "r" {\n  name = "new"\n  lifecycle {\n    ignore_changes = [name]\n  }\n}\n';
    const policies = ["name", "id"].map(
      (each) => `resource "aws_iam_role_policy" "${each}" {\n  role = aws_iam_role.r.${each}\n  name = "x"\n}\n`,
    );
    const { ids } = open(AWS + role + policies.join("") + importBlock("aws_iam_role.r", "legacy")).ids();
    expect(ids.map(({ id }) => id)).toEqual(["legacy", "legacy:x", "legacy:x"]);
  });

  test.each(["TODO", "subnet-0a1b2c3d"])("refuses the answer %s, on which children would build", (answer) => {
    const answers = JSON.stringify({ "aws_route_table.t": answer });
    expect(() => open(`${AWS}resource "aws_route_table" "t" {}`).ids({ answers })).toThrow(
      /answer for aws_route_table\.t/,
    );
  });

  test("refuses inputs in which a value may be lost, and says where it rests on a default in doubt", () => {
    const hcl = `${AWS}variable "env" {\n  default = "dev"\n}\n`;
    expect(() => open({ "main.tf": hcl, "terraform.tfvars": 'env = "prod\n' }).ids()).toThrow(/^terraform\.tfvars:1: /);
    expect(() => open(hcl, { variables: [{ name: "evn", value: "prod" }] }).generate()).toThrow(
      "The option variables sets evn",
    );
    expect(open(`terraform {\n  cloud {}\n}\n${hcl}`).ids().unchecked[0].message).toContain("defaults of env");
  });

  test("refuses a given fact that is misspelt or malformed", () => {
    expect(() => open(ZONE, { given: { "google.projetc": "a" } }).ids()).toThrow("google.project");
    expect(() => open(ZONE, { given: { "google.region": "Europe West" } }).ids()).toThrow("not of the form");
  });

  test("refuses an address that selects nothing", () => {
    expect(() => open(ZONE).ids({ addresses: ["aws_route53_record.ww"] })).toThrow(
      "Did you mean aws_route53_record.www?",
    );
  });
});

describe("generate", () => {
  test("writes what is neither in state nor imported", () => {
    const hcl = AWS + group("a") + group("b") + group("c") + importBlock("aws_cloudwatch_log_group.b", "b");
    const { text, complete } = open(hcl, { state: stateOf({ "aws_cloudwatch_log_group.a": { id: "a" } }) }).generate();
    expect([text, complete]).toEqual([importBlock("aws_cloudwatch_log_group.c", "c"), true]);
  });

  test("children build on their parent's lookup, and the result passes the check", () => {
    const { text } = open(ZONE).generate();
    expect(text).toContain('id = "${data.aws_route53_zone.import_main.zone_id}_www_A"');
    expect(text.match(/^data /gm)).toHaveLength(1);
    expect(faults(open({ "main.tf": ZONE, "imports.tf": text }).check())).toEqual([]);
  });

  test("a lookup that would fit two resources serves neither", () => {
    const twin = 'resource "aws_route53_zone" "twin" {\n  name = "example.com"\n}\n';
    expect(open(ZONE + twin).generate()).toMatchObject({ text: "", complete: false });
  });

  test("an object gets no second address", () => {
    const { imports, leftOut } = open(AWS + group("a") + group("a").replace('"a" {', '"b" {')).generate();
    expect([imports.length, leftOut[0].needs[0].because]).toEqual([
      1,
      expect.stringContaining("core/duplicate-object"),
    ]);
  });

  test("a module's data source is copied to the root", () => {
    const files = {
      "main.tf": `${AWS}module "dns" {\n  source = "./dns"\n}\n`,
      "dns/main.tf":
        'data "aws_route53_zone" "z" {\n  name = "example.com"\n}\nresource "aws_route53_record" "a" {\n  zone_id = data.aws_route53_zone.z.zone_id\n  name = "a"\n  type = "A"\n}\n',
    };
    expect(open(files).generate().text).toMatch(
      /^data "aws_route53_zone" "import_dns_z" \{\n {2}name = "example.com"\n\}/,
    );
  });

  test("1.5 takes no expression, so it gets queries and no placeholder", () => {
    const { text, leftOut, queries } = open(ZONE, { engine: "terraform@1.5.7" }).generate();
    expect([text, leftOut.length, addresses(queries)]).toEqual(["", 2, ["aws_route53_zone.main"]]);
  });

  test("it ends with what would be created or replaced", () => {
    const hcl = `${AWS}resource "aws_key_pair" "k" {\n  key_name = "k"\n  public_key = "ssh-rsa AAAA"\n}\nresource "aws_iam_policy_attachment" "p" {}\n`;
    expect(formatGenerated(open(hcl).generate())).toMatch(
      /would CREATE it:\n {2}aws_iam_policy_attachment\.p[^]*REPLACED, unless you act: aws_key_pair\.k\.\n$/,
    );
  });

  test("any key and name stay text", () => {
    const nasty = fc.string({ unit: fc.constantFrom(..."a$%{}\"'\\\n\t`é; "), minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(nasty, (name) => {
        const hcl = `${AWS}resource "aws_cloudwatch_log_group" "a" {\n  for_each = toset([${quote(name)}])\n  name = each.key\n}\n`;
        const [entry] = open({ "main.tf": hcl, "imports.tf": open(hcl).generate().text }).check().imports;
        expect([parseAddress(entry.address).resource.key, entry.id, entry.verdict]).toEqual([name, name, "clear"]);
        expect(formatAddress(parseAddress(entry.address))).toBe(entry.address);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe("commands", () => {
  const chained = `${AWS}${group("child", "  count = length(aws_cloudwatch_log_group.parent.arn) > 0 ? 1 : 0\n")}${group("other")}${group("parent")}`;

  test("come in an order that works", () => {
    const generated = open(chained, {
      engine: "terraform@1.4.7",
      given: { "aws.account_id": "123456789012" },
    }).generate();
    expect(generated.text.split("\n")[0]).toBe("terraform import aws_cloudwatch_log_group.parent parent");
    expect(generated.text).toContain("terraform import 'aws_cloudwatch_log_group.child[0]' child\n");
  });

  test("are left out where no order works", () => {
    const hcl = `${AWS}${group("a")}${group("b")}resource "terraform_data" "x" {\n  count = length([aws_cloudwatch_log_group.a.name, aws_cloudwatch_log_group.b.name][0]) + length(aws_cloudwatch_log_group.b.name)\n}\n`;
    const { text, leftOut } = open(hcl, { engine: "terraform@1.4.7" }).generate({
      addresses: ["aws_cloudwatch_log_group.a", "aws_cloudwatch_log_group.b"],
    });
    expect([text, leftOut[0].needs[0].because]).toEqual(["", expect.stringContaining("no order of commands")]);
  });
});

describe("from an old state", () => {
  const object = (name) => ({ id: name, name });
  const fromState = stateOf({
    "module.old.aws_cloudwatch_log_group.a": object("a"),
    "module.old.aws_cloudwatch_log_group.b[0]": object("b"),
    "module.old.aws_cloudwatch_log_group.b[1]": object("b1"),
    "module.old.aws_lambda_permission.p": { id: "Allow", statement_id: "Allow", function_name: "f" },
  });
  const hcl = `${AWS}${group("a")}${group("b", "  count = 1\n")}resource "aws_lambda_permission" "p" {}\n`;
  const move = (engine) => open(hcl, { engine }).generate({ fromState, map: { "module.old": "" } });

  test("IDs follow the grammar, and addresses the mapping", () => {
    expect(move().imports).toEqual([
      { address: "aws_cloudwatch_log_group.a", id: "a" },
      { address: "aws_cloudwatch_log_group.b[0]", id: "b" },
      { address: "aws_lambda_permission.p", id: "f/Allow" },
    ]);
  });

  test("an added count takes the object at index 0, and the rest would be created", () => {
    const generated = open(AWS + group("a", "  count = 2\n")).generate({ fromState, map: { "module.old": "" } });
    expect([addresses(generated.imports), generated.oldSide.lacking]).toEqual([
      ["aws_cloudwatch_log_group.a[0]"],
      ["aws_cloudwatch_log_group.a[1]"],
    ]);
  });
});
