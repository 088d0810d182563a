import { isObject } from "../source/document.js";
import { InputError } from "../source/input-error.js";
import { listed } from "../source/wording.js";
import type { Pack } from "./pack.js";
import type { Rule } from "./rule.js";
import { ruleIdsOf, unknownRule } from "./validate-packs.js";

/** By rule id, the options that differ from the rule's defaults. */
export type RuleOptions = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** An option must be one that the rule has, and of its default's kind. */
function configured(rule: Rule, id: string, given: RuleOptions[string]): Rule {
  const defaults = isObject(rule.options) ? rule.options : {};
  for (const [name, value] of Object.entries(given)) {
    const names = Object.keys(defaults);
    if (!names.includes(name))
      throw new InputError(`ruleOptions: ${id} has no option "${name}". It has ${listed(names) || "none"}.`);
    const fallback = defaults[name] ?? value;
    if (value === null || kindOf(value) !== kindOf(fallback))
      throw new InputError(`ruleOptions: the option "${name}" of ${id} must be ${kindOf(fallback)}.`);
  }
  return { ...rule, options: { ...defaults, ...given } };
}

/** The same packs, whose rules have the given options. A pack that none of them names is not loaded. */
export function withRuleOptions(packs: readonly Pack[], options: RuleOptions): Pack[] {
  const ids = Object.keys(options);
  for (const id of ids) {
    const fault = unknownRule(id, (name) => ruleIdsOf(packs, name));
    if (fault) throw new InputError(`ruleOptions: ${fault}`);
  }
  return packs.map((pack) => {
    if (!ids.some((id) => id.startsWith(`${pack.name}/`))) return pack;
    const rules = (pack.rules ?? []).map((rule) => {
      const id = `${pack.name}/${rule.name}`;
      return configured(rule, id, options[id] ?? {});
    });
    return { ...pack, rules };
  });
}
