import type { Dice } from "./dice.js";
import { block, joinAddress, type Scenario, type Stored } from "./scenario.js";

/** The IAM users that the mock must hold. */
export const USERS = ["app", "base", "other"];

const REGION = 'region = "us-east-1"';
const BASE = "aws_iam_user.base";
const ACCOUNT = "arn:aws:iam::123456789012";

const user = (name: string, provider?: string, repetition?: string | false): string =>
  block(`resource "aws_iam_user" "${name}"`, repetition, provider && `provider = ${provider}`, `name = "${name}"`);

/** What a provider setting is made from, with the blocks that it needs. */
function dependency(dice: Dice): [value: string, ...blocks: string[]] {
  const data = (...lines: string[]): string => block('data "aws_iam_user" "read"', ...lines);
  const read = "data.aws_iam_user.read.user_id";
  return dice.oneOf(
    ['"fixed"'],
    ["local.role", block("locals", `role = ${BASE}.${dice.oneOf("name", "id")}`)],
    [`${BASE}.name`],
    [`${BASE}.${dice.oneOf("id", "unique_id")}`],
    [`try(${BASE}.id, "fixed")`],
    ['try(aws_iam_user.none[0].id, "fixed")', user("none", undefined, "count = 0")],
    [read, data('user_name = "base"')],
    [read, data('user_name = "base"', `depends_on = [${BASE}]`)],
    [read, data(`user_name = ${BASE}.${dice.oneOf("name", "id")}`)],
    ['formatdate("YYYY", timestamp())'],
  );
}

function setting(dice: Dice, value: string): string {
  return dice.chance(70)
    ? `assume_role { role_arn = "${ACCOUNT}:role/\${${value}}" }`
    : `default_tags { tags = { from = ${value} } }`;
}

/** Adds a module below one that can name these configurations, and gives the module address of its `app`. */
function addChild(dice: Dice, modules: Record<string, string[]>, parent: string, names: readonly string[]): string {
  const blocks: string[] = [];
  const folder = parent === "" ? "m" : `${parent}/m`;
  modules[folder] = blocks;
  const local = dice.chance(15) ? "amazon" : "aws";
  const alias = dice.oneOf("none", "none", "declared", "declared", "proxy", "own", "undeclared");
  const aliases = alias === "declared" ? `, configuration_aliases = [${local}.x]` : "";
  if (local !== "aws" || aliases !== "" || dice.chance(50)) {
    blocks.push(block("terraform", block("required_providers", `${local} = { source = "hashicorp/aws"${aliases} }`)));
  }
  const own = dice.oneOf("none", "none", "none", "none", "empty", "own");
  if (own !== "none") blocks.push(block(`provider "${local}"`, own === "own" && REGION));
  if (alias === "proxy" || alias === "own") {
    blocks.push(block(`provider "${local}"`, 'alias = "x"', alias === "own" && REGION));
  }

  const passed = (name: string, percent: number): string[] =>
    dice.chance(percent) ? [`${name} = ${dice.chance(3) ? "aws.gone" : (dice.pick(names) ?? "aws")}`] : [];
  const entries = [
    ...passed(local, own === "own" ? 10 : 45),
    ...passed(`${local}.x`, alias === "none" || alias === "own" ? 8 : 88),
  ];
  const isCounted = dice.chance(15);
  const map = (entries.length > 0 || dice.chance(15)) && `providers = { ${entries.join(", ")} }`;
  modules[parent]?.push(block('module "m"', 'source = "./m"', isCounted && "count = 1", map));

  const inner = alias === "none" ? [local] : [local, `${local}.x`];
  const call = isCounted ? "module.m[0]" : "module.m";
  if (parent === "" && dice.chance(35)) return joinAddress(call, addChild(dice, modules, folder, inner));
  const named = dice.pick(inner);
  blocks.push(user("app", named === "aws" ? undefined : named));
  return call;
}

/** Provider configurations, the modules that they are passed to, and an import. `host` is the engine's registry. */
export function awsScenario(dice: Dice, host: string): Scenario {
  const [value, ...needed] = dependency(dice);
  const root = [
    ...(dice.chance(85) ? [block('provider "aws"', REGION)] : []),
    user("base"),
    ...needed,
    block('provider "aws"', 'alias = "a"', REGION),
    block('provider "aws"', 'alias = "b"', REGION, setting(dice, value)),
  ];
  const modules = { "": root };
  if (dice.chance(25)) root.push(user("other", dice.oneOf("aws.a", "aws.b"), dice.chance(40) && "count = 0"));
  const module = dice.chance(75) ? addChild(dice, modules, "", ["aws", "aws.a", "aws.b"]) : undefined;
  if (module === undefined) root.push(user("app", dice.oneOf(undefined, "aws.a", "aws.b", "aws.b")));

  const attributes = { id: "base", name: "base", path: "/", arn: `${ACCOUNT}:user/base`, unique_id: "AIDA" };
  const base: Stored = { resource: BASE, provider: `provider["${host}/hashicorp/aws"]`, attributes };
  const state = dice.chance(35) ? [base] : [];
  const address = joinAddress(module, "aws_iam_user.app");
  if (dice.chance(55)) return { modules, state, command: { address, id: "app" } };
  const named = dice.chance(8) && `provider = ${dice.oneOf("aws", "aws.a", "aws.b")}`;
  root.push(block("import", `to = ${address}`, 'id = "app"', named));
  return { modules, state };
}
