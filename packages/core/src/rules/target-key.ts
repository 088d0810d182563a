import { formatKey } from "../address/address.js";
import type { Graph } from "../model/graph.js";
import type { ImportRequest, Target } from "../model/import-request.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { says } from "./says.js";
import { listed } from "../source/wording.js";

type WrongKey = Extract<Target, { kind: "wrong-key" }>;

function describe(target: WrongKey): Pick<Problem, "message" | "fix"> {
  const { name, repetition, given, keys, total, nearest, onlyInPlan } = target;
  const key = formatKey(given);
  const choices = total ? `Its keys are ${listed(keys.map(formatKey), total)}.` : undefined;
  if (onlyInPlan) {
    const message = `${name} has no instance ${key} for the import command, which works out its ${repetition} from what is in state.`;
    return { message, fix: `First import the instance that its ${repetition} comes from, or use import blocks.` };
  }
  if (total === 0) {
    const fix = "Pass the variables that switch it on, or give the import block a for_each with the same condition.";
    return { message: `${name} has no instances with these variables.`, fix };
  }
  if (repetition === "none" || repetition === "enabled")
    return { message: `${name} has neither count nor for_each, so it takes no key.`, fix: `Drop ${key}.` };
  if (given === undefined) return { message: `${name} has ${repetition}, so its address needs a key.`, fix: choices };
  if (typeof given !== (repetition === "count" ? "number" : "string")) {
    const kind = repetition === "count" ? "numbers" : "strings";
    const other = keys.find((each) => String(each) === String(given));
    return {
      message: `${name} has ${repetition}, so its keys are ${kind}, and ${key} is never converted.`,
      fix: other === undefined ? choices : `Write ${formatKey(other)}.`,
    };
  }
  return {
    message: `${name} has no instance ${key}.`,
    fix: nearest === undefined ? choices : `Did you mean ${name}${formatKey(nearest)}?`,
  };
}

const isOnModule = ({ name }: WrongKey): boolean => /(?:^|\.)module\.[^.]+$/.test(name);

function isRefusedInState(target: WrongKey, engine: Graph["engine"]): boolean {
  const wanted = { count: "number", for_each: "string", enabled: "undefined", none: "undefined" }[target.repetition];
  const isWrongKind = typeof target.given !== wanted && !isOnModule(target);
  return engine.has("refusesWrongKeyInState") || (isWrongKind && engine.has("refusesWrongKindOfKey"));
}

const requestedAddresses = (graph: Graph): Set<string> => new Set(graph.requests().map(({ address }) => address));

/** A key that another block imports to is not the one that was meant, however alike the two are. */
function withoutTakenKey(target: WrongKey, address: string, graph: Graph): WrongKey {
  const { name, given, nearest } = target;
  if (nearest === undefined) return target;
  const meant = address.replace(`${name}${formatKey(given)}`, () => `${name}${formatKey(nearest)}`);
  return meant !== address && graph.memo(requestedAddresses).has(meant) ? { ...target, nearest: undefined } : target;
}

function judge({ target, address, toAt, via, keyed, existing }: ImportRequest, graph: Graph): Problem | undefined {
  if (target.kind !== "wrong-key") return undefined;
  const { engine } = graph;
  const { message, fix } = describe(withoutTakenKey(target, address, graph));
  const chain = [{ text: `${target.name} is declared here`, at: target.at }];
  const problem = (outcome: string): Problem => ({
    message: `${message}${outcome}`,
    fix,
    address,
    at: toAt ?? target.at,
    chain: toAt && chain,
  });
  if (via === "block" && existing && !isRefusedInState(target, engine)) {
    const outcome = ` State holds an object there, so ${engine.name} skips the block, and plans to destroy the object.`;
    return { ...problem(outcome), severity: "warning" };
  }
  if (via === "block") {
    return problem(
      keyed || engine.has("refusesKeylessTarget")
        ? ""
        : ` ${engine.name} ignores the block without a word, and plans to create the object.`,
    );
  }
  if (engine.has("commandRefusesWrongKey")) return problem("");
  if (engine.has("commandWalksPlanGraph"))
    return problem(` ${engine.name} prints "Import successful!" and imports nothing.`);

  const { given, repetition, total, name } = target;
  // The engine moves an object by itself between no key and [0], where a resource gains or loses count.
  const gainsIndex = given === undefined && repetition === "count" && total !== 0;
  const losesIndex = given === 0 && repetition === "none";
  const isMoved = address.startsWith(name) && !isOnModule(target) && (gainsIndex || losesIndex);
  if (isMoved) return { ...problem(" The next plan moves the object to the right address."), severity: "info" };
  return {
    ...problem(` ${engine.name} imports it all the same, and the next plan destroys the object.`),
    severity: "warning",
  };
}

/** An old import command took any key. An object at one of the wrong kind is destroyed, and made again under the right one. */
function misplacedInState(graph: Graph): Problem[] {
  const isRepeated = graph.moduleCalls().some(({ repetition }) => repetition);
  return (isRepeated ? graph.stateObjects() : []).flatMap((object) => {
    const requested = graph.memo(requestedAddresses);
    const target = object.address.startsWith("module.") && !requested.has(object.address) ? object.target() : undefined;
    if (target?.kind !== "wrong-key" || target.given !== undefined || !isOnModule(target)) return [];
    const [key] = target.keys;
    if (key === undefined || object.fate() !== "destroyed") return [];
    const right = `${target.name}${formatKey(key)}${object.address.slice(target.name.length)}`;
    if (graph.stateObject(right)) return [];
    return {
      severity: "warning",
      harm: "destroys",
      message: `State holds this object without a key for ${target.name}, which has ${target.repetition}. The next apply destroys it, and makes a new one.`,
      fix: `Move it to the instance that it belongs to, as with a moved block that has from = ${object.address} and to = ${right}.`,
      address: object.address,
      at: target.at,
      cause: target.name,
    };
  });
}

const NO_INSTANCE = "The configuration has no instance with the address's key.";
const FIX =
  "Use a key that count or for_each yields: a number for count, a quoted string for for_each, and none without either.";

/** An import to a key that the resource or module does not have. */
const logs: readonly LogSignature[] = [
  says(/^Cannot import to non-existent resource address/, NO_INSTANCE, FIX),
  {
    text: /^Configuration for import target does not exist The configuration for the given import (?!target)/,
    explain({ block, address }) {
      const likely = !address?.includes("[");
      const message = likely
        ? "The configuration has no such instance: the resource has count or for_each and needs a key, or is missing."
        : NO_INSTANCE;
      return block !== "import" && { message, fix: FIX, likely };
    },
  },
  {
    text: /^Invalid import 'to' expression The target (resource|module)[\w ]{0,20}? (does not use|is using|uses) (for_each|count)/,
    explain: (_event, _context, [, what = "", verb, repetition = ""]) => ({
      message: `The address has the wrong kind of key: the ${what} ${verb === "does not use" ? "has no" : "has"} ${repetition}.`,
      fix: FIX,
    }),
  },
  {
    text: /^Invalid import 'to' expression|^Configuration for import target does not exist/,
    fallback: true,
    explain: () => ({ message: NO_INSTANCE, fix: FIX, likely: true }),
  },
  {
    kinds: ["notice"],
    explain: ({ notice }, { engine, command }) =>
      notice?.code === "nothing-imported" &&
      (!engine || (engine.has("commandWalksPlanGraph") && !engine.has("commandRefusesWrongKey"))) && {
        message:
          "Nothing was imported. The engine reports success without asking the provider, as Terraform 1.3 to 1.6 and OpenTofu to 1.10 do where the address's key fits no instance.",
        fix: FIX,
        likely: command === undefined && engine === undefined,
      },
  },
  {
    kinds: ["notice"],
    explain: ({ notice }) =>
      notice?.code === "import-destroyed" &&
      notice.lacksKey && {
        message: "The object was imported to a key that the configuration lacks, so the plan destroys it.",
        fix: "Do not apply. Move it to the right key with `terraform state mv`.",
      },
  },
];

/** The key does not fit the target's count or for_each. */
export const targetKey = defineRule({
  name: "target-key",
  severity: "error",
  summary: "The target's key is not one that count or for_each gives",
  why:
    "The key must be one that count or for_each gives with these variables. By version, the engine refuses another, " +
    "reports success and imports nothing, or imports the object and destroys it in the next plan.",
  fix: "Correct the key.",
  example: `resource "terraform_data" "app" {
  for_each = toset(["storefront"])
}

import {
  to = terraform_data.app["store"]
  id = "storefront"
}`,
  graph: (graph) => [...graph.requests().map((request) => judge(request, graph)), ...misplacedInState(graph)],
  logs,
  behind: ["core/target-missing"],
  inRuns: { stopsCommand: "with-any-id", skipsSilently: () => true, importMayPass: true, failsRun: true },
});
