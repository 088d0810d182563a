import { expect, test } from "vitest";
import { inspect } from "../../inspect.js";
import { memory } from "../../source/files.js";

function messageFor(id, files) {
  const hcl = `resource "terraform_data" "a" {}\nimport {\nto = terraform_data.a\nid = ${id}\n}\n`;
  return inspect(memory({ "main.tf": hcl, ...files })).check().findings[0].message;
}

test.each([
  ["${zone}-${name}", "the variable zone"],
  ["${zone}%{ for each in hosts }${each}%{ endfor }${zone}", "the variables zone and hosts"],
])("templatefile names what %s lacks", (template, named) => {
  expect(messageFor('templatefile("id.tftpl", { name = "a" })', { "id.tftpl": template })).toBe(
    `templatefile() fails: the template uses ${named}, which the call does not give.`,
  );
});

test("templatestring quotes nothing of its template, which is a value", () => {
  const files = { "locals.tf": 'locals {\ntext = sensitive("pa$${ssword}")\n}\n' };
  expect(messageFor("templatestring(local.text, {})", files)).toBe(
    "templatestring() fails: the template uses a variable that is not given.",
  );
});
