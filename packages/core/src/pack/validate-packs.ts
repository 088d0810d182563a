import { InputError } from "../source/input-error.js";
import { nearestAmong } from "../source/nearest.js";
import { isConstraint } from "../version/constraint.js";
import { API_VERSION, type Pack } from "./pack.js";
import type { Rule } from "./rule.js";

const VISITORS = ["import", "resource", "stateObject", "provider", "change", "graph"];

/** People write npm's ranges, which Terraform spells otherwise. */
function constraintAdvice(text: string): string {
  const [, major, minor = "0"] = /^\^?v?(\d+)(?:\.(\d+))?(?:\.[x*]|\.\d+)*$/.exec(text.trim()) ?? [];
  const isOneMinor = !text.trim().startsWith("^") && /^v?\d+\.\d+\./.test(text.trim());
  const example = major === undefined ? ">= 4.0, < 4.31" : `~> ${major}.${minor}${isOneMinor ? ".0" : ""}`;
  return `which is no version constraint. Write it as Terraform does: "${example}"`;
}

function ruleFault(rule: Partial<Rule> | undefined): string | undefined {
  if (!rule?.name) return "has no name";
  if (!["error", "warning", "info"].includes(rule.severity ?? "")) return "needs a severity of error, warning or info";
  const versions = rule.affects?.provider;
  if (versions !== undefined && !isConstraint(versions)) return `affects "${versions}", ${constraintAdvice(versions)}`;
  const stray = Object.entries(rule).find(([name, value]) => typeof value === "function" && !VISITORS.includes(name));
  return stray && `has a function ${stray[0]}, and the visitors are ${VISITORS.join(", ")}`;
}

/** Refuses what is no pack, or one for another version of the API. A pack that is given twice counts once. */
export function validPacks(given: readonly unknown[]): Pack[] {
  const byName = new Map<string, Pack>();
  for (const each of given) {
    const pack = (each ?? {}) as Partial<Pack>;
    const { name, apiVersion } = pack;
    if (typeof name !== "string" || apiVersion === undefined) {
      throw new InputError("One of the packs is no pack. Make each with definePack({ name, rules }).");
    }
    if (apiVersion !== API_VERSION) {
      throw new InputError(
        `The pack "${name}" is built for version ${apiVersion} of the plugin API, and this tfcustoms has version ` +
          `${API_VERSION}. Upgrade the older of the two.`,
      );
    }
    if (name === "core" || name === "terragrunt")
      throw new InputError(`The pack name "${name}" is taken by the built-in rules.`);
    // Looking at the rules of a lazy pack would load it.
    const rules = pack.lazySources ? [] : (pack.rules ?? []);
    rules.forEach((rule, index) => {
      const fault = ruleFault(rule);
      if (fault) throw new InputError(`rules[${index}] of the pack "${name}" ${fault}.`);
    });
    byName.set(name, each as Pack);
  }
  return [...byName.values()];
}

/** Refuses a key of `given` that is misspelt, or a value that its pack cannot take. */
export function validateGiven(packs: readonly Pack[], given: Readonly<Record<string, string>>): void {
  // A lazy pack's keys start with its name, so it is loaded only for one of those, or to list the keys for a bare one.
  const mayRead = (pack: Pack): boolean =>
    !pack.lazySources || Object.keys(given).some((key) => !key.includes(".") || key.startsWith(`${pack.name}.`));
  const known = new Map(packs.filter(mayRead).flatMap(({ provider }) => Object.entries(provider?.givens ?? {})));
  for (const [key, value] of Object.entries(given)) {
    const pattern = known.get(key);
    if (pattern && value.search(pattern) < 0)
      throw new InputError(`The value given for ${key} is not of the form ${pattern.source}.`);
    if (pattern) continue;
    const [prefix = ""] = key.split(".", 1);
    const isOfLoadedPack =
      !key.includes(".") ||
      packs.some(({ name }) => name === prefix) ||
      [...known.keys()].some((each) => each.startsWith(`${prefix}.`));
    if (!isOfLoadedPack) throw new InputError(`${key} is given, and ${notLoaded(prefix)}.`);
    throw new InputError(`No pack reads a given ${key}. They read ${[...known.keys()].join(", ") || "none"}.`);
  }
}

const notLoaded = (pack: string): string =>
  `the pack "${pack}" is not loaded. Load it with --pack or TFCUSTOMS_PACKS, or take the name out of the settings, such as tfcustoms.config.json`;

const LEVELS: readonly unknown[] = ["error", "warning", "info", "off"];

/** The ids of the rules of the pack of this name, or of all packs. Only those are loaded. */
export const ruleIdsOf = (packs: readonly Pack[], name: string | undefined): string[] =>
  packs
    .filter((pack) => name === undefined || pack.name === name)
    .flatMap((pack) => (pack.rules ?? []).map((rule) => `${pack.name}/${rule.name}`));

/** Why a text is not the id of a rule, if it is not. A rule that is named must be able to run. */
export function unknownRule(id: string, idsOf: (pack: string | undefined) => readonly string[]): string | undefined {
  const pack = id.includes("/") ? id.slice(0, id.indexOf("/")) : undefined;
  const ids = idsOf(pack).filter((each) => pack === undefined || each.startsWith(`${pack}/`));
  if (pack !== undefined && ids.length === 0) return `it names ${id}, and ${notLoaded(pack)}.`;
  if (ids.includes(id)) return undefined;
  const nearest = nearestAmong(ids)(id, 3) ?? ids.find((each) => each.endsWith(`/${id}`));
  return `there is no rule "${id}"${nearest === undefined ? "." : `; did you mean "${nearest}"?`}`;
}

/** Refuses a severity for a rule that no pack has, and a level that does not exist. */
export function validateSeverity(packs: readonly Pack[], severity: Readonly<Record<string, unknown>>): void {
  for (const [id, level] of Object.entries(severity)) {
    const fault = LEVELS.includes(level)
      ? unknownRule(id, (name) => ruleIdsOf(packs, name))
      : `${id} must be one of ${LEVELS.join(", ")}.`;
    if (fault) throw new InputError(`severity: ${fault}`);
  }
}
