import { expect, test } from "vitest";
import { inspect, memory } from "../index.js";

const IMPORT = 'resource "terraform_data" "a" {}\nimport {\n  to = terraform_data.a\n  id = "x"\n}\n';
const errorsOf = (hcl, files = {}, engine = "terraform@1.15.5") =>
  inspect(memory({ "import.tf": IMPORT, "main.tf": `${hcl.replaceAll(";", "\n")}\n`, ...files }), { engine })
    .check()
    .findings.filter(({ severity }) => severity === "error")
    .map(({ message, fix }) => `${message} ${fix}`);
const resource = (body) => `resource "terraform_data" "b" {;${body};}`;
const lifecycle = (body) => resource(`lifecycle {;${body};}`);
const condition = (type, test) => `${type} {;condition = ${test};error_message = "No.";}`;

// Terraform 1.15.5 refuses each of these.
test.each([
  ['varyable "a" {}', "Did you mean variable?"],
  ["required_providers {}", "outside the terraform block"],
  ['variable "v" {;defualt = 1;}', "Did you mean default?"],
  ['variable "count" {}', "cannot be called count"],
  ['variable "v" {;sensitive = "123";}', "true or false"],
  ['variable "v" {;nullable = false;default = null;}', "not nullable"],
  ['variable "v" {;type = list(string);default = "a";}', "does not fit its type"],
  [`variable "v" {;default = 1;${condition("validation", "true")};}`, "does not refer to var.v"],
  ['output "o" {}', "has no value"],
  ['resource "terraform_data" "1b" {}', "name of this resource block"],
  [resource("count = 1;for_each = {}"), "both count and for_each"],
  [resource("locals {}"), "cannot hold a locals block"],
  [resource("provider = My_provider"), "valid name for a provider"],
  [resource("depends_on = [module.gone]"), "names nothing"],
  [resource('provisioner "chef" {}'), "removed in 0.15"],
  [lifecycle("ignore_change = []"), "Did you mean ignore_changes?"],
  [lifecycle('ignore_changes = ["*"]'), "ignore_changes = all"],
  [lifecycle("replace_triggered_by = [terraform_data.gone]"), "names nothing"],
  [lifecycle(condition("precondition", "true")), "refers to nothing"],
  [lifecycle(condition("precondition", 'terraform_data.b.id != ""')), "its own resource"],
  [`locals {;no = false;};${lifecycle(condition("precondition", "local.no"))}`, "fails this precondition"],
  ['terraform {;backend "s3" {};cloud {};}', "one backend or cloud block"],
  ["terraform {;required_providers {};required_providers {};}", "one required_providers block"],
  ['terraform {;required_providers {;a = { source = "b/terraform-provider-a" };};}', "Write it as a."],
  ["moved {;from = terraform_data.c;}", "has no to"],
])("%s is refused", (hcl, words) => {
  expect(errorsOf(hcl).join()).toContain(words);
});

test("an override needs a block to change", () => {
  expect(errorsOf("", { "override.tf": 'variable "v" {}' }).join()).toContain("no variable.v for this override");
  expect(errorsOf('output "o" {;value = 1;}', { "override.tf": 'output "o" {\n  sensitive = true\n}' })).toEqual([]);
});

test.each([
  [lifecycle("enabled = true"), "opentofu@1.11.5"],
  [
    lifecycle('ignore_changes = ["*"]') + ";" + resource('provisioner "chef" {}').replace('"b"', '"c"'),
    "terraform@0.14.11",
  ],
  [resource('depends_on = ["terraform_data.a"]'), "terraform@1.15.5"],
  [resource('provisioner "local-exec" {;when = destroy;command = "${self.id} ${path.module}";}'), "terraform@1.15.5"],
  ["locals {;count = 1;for_each = 2;}", "terraform@1.15.5"],
])("%s loads in %s", (hcl, engine) => {
  expect(errorsOf(hcl, {}, engine).filter((message) => !message.includes("An import block needs"))).toEqual([]);
});
