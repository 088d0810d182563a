import { argument, listItems, literalText, nested } from "../../config/body.js";
import type { Module, ResourceBlock } from "../../config/module.js";
import type { Problem } from "../../pack/rule.js";
import { referentOf } from "../../run/resolve-reference.js";
import { unquote } from "../../syntax/parse-expression.js";
import { expressionsOf, referencesIn } from "../../syntax/references.js";
import type { Block, Expression, Reference } from "../../syntax/tree.js";
import type { Engine } from "../../version/engine.js";

const REMOVED_PROVISIONERS = ["chef", "habitat", "puppet", "salt-masterless"];
const PROVIDER_NAME = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/;

const namesIn = (block: Block | undefined, name: string): Expression[] => listItems(argument(block, name)).map(unquote);

function isDeclared(module: Module, reference: Reference): boolean {
  const { kind, name } = referentOf(reference);
  if (kind === "resource") return module.resources.has(name);
  if (kind === "module") return module.calls.has(name);
  if (kind === "var") return module.variables.has(name);
  return kind === "local" ? module.locals.has(name) : reference.steps.length > 0;
}

/** `depends_on` and `replace_triggered_by` are never evaluated, and still must name something. */
export function* dependencyProblems(block: Block, module: Module): Generator<Problem> {
  if (block.blocks.length === 0 && !argument(block, "depends_on")) return;
  const triggers = namesIn(nested(block, "lifecycle"), "replace_triggered_by");
  for (const entry of [...namesIn(block, "depends_on"), ...triggers]) {
    const list = triggers.includes(entry) ? "replace_triggered_by" : "depends_on";
    if (entry.kind === "object" || (entry.kind === "reference" && !isDeclared(module, entry))) {
      const message = `This entry of ${list} names nothing that the module declares.`;
      yield { message, fix: "Correct the name, or delete the entry.", at: entry };
    }
  }
  const keys = triggers.flatMap((entry) => referencesIn(entry).slice(1));
  const isInstanceKey = ({ root, steps: [first] }: Reference): boolean =>
    first?.kind === "attribute" && `${root}.${first.name}` === (root === "each" ? "each.key" : "count.index");
  const wrong = keys.find((key) => !isInstanceKey(key));
  if (wrong)
    yield {
      message: "replace_triggered_by takes only each.key and count.index as keys.",
      fix: "Use one of them.",
      at: wrong,
    };
}

function* provisionerProblems({ block }: ResourceBlock, engine: Engine): Generator<Problem> {
  for (const provisioner of block.blocks.filter(({ type }) => type === "provisioner")) {
    const [kind = ""] = provisioner.labels;
    if (REMOVED_PROVISIONERS.includes(kind) && !engine.has("vendorProvisioners")) {
      yield { message: `The ${kind} provisioner was removed in 0.15.`, fix: "Use remote-exec.", at: provisioner };
    }
    const written = argument(provisioner, "when");
    const when = written && unquote(written);
    if (when?.kind !== "reference" || when.root !== "destroy" || !engine.has("restrictsDestroyProvisioners")) continue;
    const connection = nested(block, "connection");
    const expressions = [...expressionsOf(provisioner), ...(connection ? expressionsOf(connection) : [])];
    const outside = expressions
      .flatMap(referencesIn)
      .find((each) => ["var", "local", "module", "resource"].includes(referentOf(each).kind));
    if (outside) {
      const message = "A provisioner that runs on destroy can refer only to self, count.index and each.key.";
      yield { message, fix: "Keep the value in an argument of the resource, and read it through self.", at: outside };
    }
  }
}

function* conditionProblems({ block, mode, type, name }: ResourceBlock): Generator<Problem> {
  const own = mode === "managed" ? `${type}.${name}` : `${mode}.${type}.${name}`;
  for (const check of nested(block, "lifecycle")?.blocks ?? []) {
    const condition = argument(check, "condition");
    if (!condition || !check.type.endsWith("condition")) continue;
    const itself = expressionsOf(check)
      .flatMap(referencesIn)
      .find((each) => referentOf(each).name === own);
    if (itself) {
      yield {
        message: `A ${check.type} cannot refer to its own resource by name.`,
        fix: "A postcondition can use self.",
        at: itself,
      };
    } else if (referencesIn(condition).length === 0) {
      yield { message: `The ${check.type} refers to nothing, so it checks nothing.`, fix: "Delete it.", at: condition };
    }
  }
}

/** What is wrong with the arguments and blocks that the engine keeps for itself in a resource. */
export function* resourceProblems(resource: ResourceBlock, engine: Engine): Generator<Problem> {
  const { block, provider } = resource;
  if (provider && !PROVIDER_NAME.test(provider.name) && engine.has("providerSources")) {
    const fix = "Use lower-case letters, digits and dashes.";
    yield { message: "This is not a valid name for a provider.", fix, at: provider.at };
  }
  if (block.blocks.length === 0) return;
  const wildcard = listItems(argument(nested(block, "lifecycle"), "ignore_changes")).find(
    (each) => literalText(each) === "*",
  );
  if (wildcard && !engine.has("quotedTypes")) {
    yield { message: 'ignore_changes no longer takes "*".', fix: "Write ignore_changes = all.", at: wildcard };
  }
  yield* provisionerProblems(resource, engine);
  yield* conditionProblems(resource);
}
