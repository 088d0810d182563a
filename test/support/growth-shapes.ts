// Ways of writing Terraform in which each of N instances looks at something of size N.

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => line(n)).join("");

const SERVICE = "object({ name = string, team = string, roles = optional(list(string), []) })";
const DECODED = 'yamldecode(file("${path.root}/services.yaml"))';

/** The services, and for each an import of a log group that must turn out to be named after it. */
function root(count: number, target: string, text: string): Record<string, string> {
  return {
    "services.yaml": lines(count, (n) => `svc${n}:\n  name: svc-${n}\n  team: t${n % 20}\n  roles: [a, b]\n`),
    "main.tf": `
      provider "aws" {
        region = "eu-west-1"
      }
      locals {
        services = ${DECODED}
        names    = keys(local.services)
      }
      import {
        for_each = local.services
        to       = ${target}
        id       = each.value.name
      }
      ${text}`,
  };
}

const logGroup = (name: string, repetition = ""): string => `
  resource "aws_cloudwatch_log_group" "app" {
    ${repetition}
    name = ${name}
  }
`;

type Shape = (count: number) => Record<string, string>;

const inResource =
  (name: string, others = "", files = {}): Shape =>
  (count) => ({
    ...root(count, "aws_cloudwatch_log_group.app[each.key]", logGroup(name, "for_each = local.services") + others),
    ...files,
  });

const inModule =
  (given: string, declarations: string, name = "var.all[var.key].name"): Shape =>
  (count) => ({
    ...root(
      count,
      "module.service[each.key].aws_cloudwatch_log_group.app",
      `module "service" {\n source = "./service"\n for_each = local.services\n key = each.key\n ${given}\n}\n`,
    ),
    "service/main.tf": `variable "key" {}\n${declarations}\n${logGroup(name)}`,
  });

const typed = (type: string): string => `variable "all" {\n type = ${type}\n}`;
const POSITION = "index(local.names, each.key)";
const NAME_AT_POSITION = "local.services[local.names[count.index]].name";
const ROLES = `resource "aws_iam_role" "all" {\n count = length(local.names)\n name = ${NAME_AT_POSITION}\n}\n`;
const MODULES = `module "all" {\n source = "./echo"\n count = length(local.names)\n name = ${NAME_AT_POSITION}\n}\n`;
const ECHO = { "echo/main.tf": 'variable "name" {}\noutput "name" {\n value = var.name\n}\n' };

export const GROWTH_SHAPES: Record<string, Shape> = {
  "a typed map given to each module instance": inModule("all = local.services", typed(`map(${SERVICE})`)),
  "a typed map within an object that differs": inModule(
    "all = { own = each.key, services = local.services }",
    typed(`object({ own = string, services = map(${SERVICE}) })`),
    "var.all.services[var.all.own].name",
  ),
  "a typed map with an entry of its own": inModule(
    'all = merge(local.services, { own = { name = each.key, team = "" } })',
    typed(`map(${SERVICE})`),
  ),
  "a map of any, built in the module call": inModule(
    "all = { for key, service in local.services : key => service }",
    typed("map(any)"),
  ),
  "a file that each module instance decodes": inModule("", `locals {\n all = ${DECODED}\n}`, "local.all[var.key].name"),
  "a loop in each module instance": inModule(
    "all = local.services",
    `${typed(`map(${SERVICE})`)}\nlocals {\n names = { for key, service in var.all : key => service.name }\n}`,
    "local.names[var.key]",
  ),
  "a file decoded inline": inResource(`${DECODED}[each.key].name`),
  "an element of a splat": inResource(`element(aws_iam_role.all[*].name, ${POSITION})`, ROLES),
  "an element of a legacy splat": inResource(`aws_iam_role.all.*.name[${POSITION}]`, ROLES),
  "a splat of module outputs": inResource(`element(module.all[*].name, ${POSITION})`, MODULES, ECHO),
  "a splat of values": inResource(`element(values(local.services)[*].name, ${POSITION})`),
  "a lookup": inResource('lookup(local.services, each.key, { name = "" }).name'),
  "a search among keys": inResource('contains(keys(local.services), each.key) ? each.value.name : ""'),
  "a merge": inResource("merge(local.services, { other = { name = 1 } })[each.key].name"),
  "a merge with an entry of its own": inResource(
    "merge({ first = each.key }, local.services, { (each.key) = each.value.name })[each.key]",
  ),
  "a merge of a loop": inResource("merge([for key, s in local.services : { (key) = s.name }]...)[each.key]"),
  "a zipmap": inResource("zipmap(local.names, aws_iam_role.all[*].name)[each.key]", ROLES),
  "a conditional": inResource('(each.key != "" ? local.services : {})[each.key].name'),
  "a loop that picks one": inResource("one([for key, s in local.services : s.name if key == each.key])"),
  "a loop with several conditions": inResource(
    'one([for key, s in local.services : s.name if s.team != "" && key == each.key && s.team == each.value.team])',
  ),
  "a loop that compares numbers": inResource(
    `one([for n, key in local.names : local.services[key].name if n == ${POSITION}])`,
  ),
  "a loop that looks for a member": inResource(
    "one([for s in local.members : s.name if contains(s.keys, each.key)])",
    "locals {\n members = [for key, s in local.services : { name = s.name, keys = [key] }]\n}\n",
  ),
  "a loop with a choice of conditions": inResource(
    'one([for key, s in local.services : s.name if key == each.key || s.team == "all"])',
  ),
  "a loop that guards against null": inResource(
    "one([for s in local.padded : s.name if s.keys != null && contains(s.keys, each.key)])",
    "locals {\n padded = flatten([for key, s in local.services : [{ name = s.name, keys = [key] }, { keys = null }]])\n}\n",
  ),
  "a loop over those in a list": inResource(
    'one([for key, s in local.services : s.name if contains([each.key, "other"], key)])',
  ),
  "a loop that looks for a prefix": inResource(
    'one([for key, s in local.services : s.name if startswith("${key}/logs", "${each.key}/")])',
  ),
  "a loop for each team": inResource(
    "{ for key, s in local.services : key => s.name if strcontains(s.team, each.value.team) }[each.key]",
  ),
  "a loop that fails within try": inResource(
    "try({ for key, s in local.services : s.team => key }.t0, each.value.name)",
  ),
  "a template": inResource('templatefile("name.tftpl", { all = local.services, key = each.key })', "", {
    "name.tftpl": "${{ for k, s in all : k => s.name }[key]}",
  }),
};
