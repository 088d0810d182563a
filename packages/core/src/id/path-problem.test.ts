import { expect, test } from "vitest";
import { defineId } from "./define-id.js";
import { withShortForms } from "./form.js";

const FORM = "/subscriptions/{subscription}/resourceGroups/{group}/subnets/{name}";
const ID = "/subscriptions/s/resourceGroups/Shop/subnets/a";
const strict = defineId([FORM], { syntax: "path" });

test.each([
  [ID.replace("resourceGroups", "resourcegroups"), 'has "resourcegroups" where resourceGroups belongs', ID],
  [`${ID}/`, 'goes on with "/"', ID],
  [`/${ID}`, "where subscriptions belongs", ID],
  [ID.slice(1), "where a leading slash belongs", ID],
  [ID.replace("subnets", "routes"), 'has "routes" where subnets belongs', undefined],
  ["/subscriptions/s/resourceGroups/Shop", "ends before subnets/{name}", undefined],
  [`${ID}/overview`, 'goes on with "/overview"', undefined],
])("%s is refused: it %s", (id, message, correctedId) => {
  expect(strict.parse(id)).toBeUndefined();
  expect(strict.validate(id)).toEqual({ severity: "error", message: expect.stringContaining(message), correctedId });
});

test("a spelling that the provider tolerates parses, and draws a warning with a fix", () => {
  const lenient = defineId([FORM], { syntax: "path", tolerates: ["any-case", "no-leading-slash", "trailing-slash"] });
  for (const id of [ID.replace("subnets", "SUBNETS"), ID.slice(1), `${ID}/`]) {
    expect(lenient.parse(id)).toEqual({ subscription: "s", group: "Shop", name: "a" });
    expect(lenient.validate(id)).toMatchObject({ severity: "warning", correctedId: ID });
  }
  expect(lenient.validate(ID)).toBeUndefined();
});

test("the wrong segment is named after a scope of any length", () => {
  const scoped = defineId(["{scope+}/providers/Auth/{kind=locks|roles}/{name}"], { syntax: "path" });
  expect(scoped.forms).toEqual(["{scope}/providers/Auth/{kind}/{name}"]);
  expect(scoped.parse(`${ID}/providers/Auth/locks/l`)).toEqual({ scope: ID, kind: "locks", name: "l" });
  expect(scoped.validate(`${ID}/providers/Auth/keys/l`)?.message).toContain('has "keys" where {kind} belongs');
});

test("no segment of a secret ID is quoted", () => {
  expect(defineId([FORM], { syntax: "path", secret: true }).validate("/hunter2")).toBeUndefined();
});

test("short forms have the last parts, and skipped parts give nothing", () => {
  const forms = withShortForms("projects/{project}/topics/{name}", 2, 1);
  expect(forms.slice(1)).toEqual(["{project}/{name}", "{name}"]);
  expect(defineId(forms, { syntax: "path", alsoAccepts: ["{_+}/topics/{name}"] }).parse("a/b/c/topics/t")).toEqual({
    name: "t",
  });
});

test("pairs are read in any order", () => {
  const manifest = defineId(["kind={kind},namespace={namespace},name={name}", "kind={kind},name={name}"], {
    syntax: "pairs",
  });
  expect(manifest.parse("name=a,kind=apps/v1")).toEqual({ kind: "apps/v1", name: "a" });
  expect(manifest.parse("name=a,kind=K,colour=red")).toBeUndefined();
});
