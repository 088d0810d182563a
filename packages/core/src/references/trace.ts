import { within } from "../address/address.js";
import { argument } from "../config/body.js";
import { evaluate } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import type { Link } from "../model/provider-config.js";
import { knownInstances } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import { referentOf, stepName } from "../run/resolve-reference.js";
import { referencesIn } from "../syntax/references.js";
import type { Block, Expression, Reference } from "../syntax/tree.js";
import { identityOfCause, type Cause } from "../value/cause.js";
import { firstUnknown } from "../value/inspect.js";
import type { Value } from "../value/value.js";
import { outputName, referencesOfBody } from "./reference-index.js";

const LONGEST = 40;

/** An expression or a block, and where it is evaluated. */
export interface Site {
  readonly module: ModuleScope;
  readonly scope: Scope;
  readonly source: Expression | Block;
  /** The `for_each` that `each` comes from here. */
  readonly forEach?: Expression | undefined;
}

type Test = (value: Value | undefined) => boolean;

function valueOf(reference: Reference, scope: Scope): Value | undefined {
  // An index may use a name that only a `for` around the reference binds.
  for (const read of [() => evaluate(reference, scope), () => scope.resolve(reference).value]) {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof ExpressionError)) throw thrown;
    }
  }
  return undefined;
}

function throughVariable(module: ModuleScope, name: string): [Link, Site?] {
  const text = within(module.address, `var.${name}`);
  const { caller } = module;
  const passed = argument(caller?.call.block, name);
  if (caller && passed) {
    const forEach = caller.call.repetition?.expression;
    return [
      { text, at: passed },
      { module: caller.module, scope: caller.scope, source: passed, forEach },
    ];
  }
  const given = caller ? undefined : module.run.shared.inputs.assignments.values.get(name);
  if (given && "value" in given) return [{ text, at: given.at }];
  if (given && !("expression" in given)) return [{ text: `${text}, from ${given.source}` }];
  return [{ text, at: given?.expression ?? module.node.module.variables.get(name) }];
}

function throughOutput(module: ModuleScope, call: string, reference: Reference, leads: Test): [Link, Site?] {
  const named = outputName(reference);
  for (const child of knownInstances(module.children(call))) {
    const { outputs } = child.node.module;
    const name = (named === undefined ? [...outputs.keys()] : [named]).find((each) => leads(child.output(each)));
    const source = argument(outputs.get(name ?? ""), "value");
    if (source)
      return [
        { text: `${child.address}.${name ?? ""}`, at: source },
        { module: child, scope: child, source },
      ];
  }
  const text = within(module.address, `module.${call}${named === undefined ? "" : `.${named}`}`);
  return [{ text, at: module.node.module.calls.get(call)?.block }];
}

function throughResource(module: ModuleScope, reference: Reference, leads: Test): [Link, Site?] {
  const { name, used } = referentOf(reference);
  const set = module.resource(name);
  const attribute = stepName(reference, set?.config.repetition ? used + 1 : used);
  const link = {
    text: within(module.address, attribute === undefined ? name : `${name}.${attribute}`),
    at: set?.config.block,
  };
  if (!set || (set.config.mode === "managed" && module.run.viewpoint.isCommand)) return [link];
  for (const instance of knownInstances(set.instances())) {
    const names = set.config.mode === "managed" ? [attribute ?? ""] : instance.argumentNames();
    const source = instance.body.place(names.find((each) => leads(instance.argument(each))) ?? "");
    if (source)
      return [link, { module, scope: instance.body.scope, source, forEach: set.config.repetition?.expression }];
  }
  return [link];
}

function follow({ module, forEach }: Site, reference: Reference, leads: Test): [Link, Site?] {
  const { kind, name } = referentOf(reference);
  if (kind === "var") return throughVariable(module, name);
  if (kind === "module") return throughOutput(module, name, reference, leads);
  if (kind === "resource") return throughResource(module, reference, leads);
  let source = name === "each" ? forEach : undefined;
  let text = kind === "other" ? name : `${kind}.${name}`;
  if (kind === "local") {
    source = module.node.module.locals.get(name)?.expression;
    text = within(module.address, text);
  }
  return [{ text, at: source }, source && { module, scope: module, source }];
}

/** The references that lead from an expression to the cause of its being unknown or, with no cause, to its value. */
export function trace(start: Site, cause?: Cause): Link[] {
  const leads: Test = (value) => {
    if (!value || !cause) return value !== undefined;
    const own = firstUnknown(value)?.cause;
    return own !== undefined && identityOfCause(own) === identityOfCause(cause);
  };
  const links: Link[] = [];
  for (let site: Site | undefined = start; site && links.length < LONGEST;) {
    const { source, scope }: Site = site;
    const references: Reference[] = "labels" in source ? referencesOfBody(source) : referencesIn(source);
    const reference = references.find((each) => leads(valueOf(each, scope)));
    if (!reference) break;
    const [link, next]: [Link, Site?] = follow(site, reference, leads);
    links.push({ ...link, isReference: true });
    site = next;
  }
  return links;
}
