import { within } from "../address/address.js";
import { literalText } from "../config/body.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Resolved } from "../evaluate/scope.js";
import type { Reference } from "../syntax/tree.js";
import { stringValue, type Value } from "../value/value.js";
import { doubtful, lacking, unseen } from "./causes.js";
import type { ModuleScope } from "./module-scope.js";
import type { Run } from "./run.js";

/** The object that a reference starts at: `var.zones`, `aws_vpc.main`, `data.aws_ami.base`. */
export interface Referent {
  readonly kind: "var" | "local" | "module" | "resource" | "path" | "terraform" | "other";
  /** Its name within its kind; for a resource, as `resourceName` gives it. */
  readonly name: string;
  /** How many of the reference's steps name it. */
  readonly used: number;
}

/** The name in one step of a reference: `.name` or `["name"]`. */
export function stepName({ steps }: Reference, index: number): string | undefined {
  const step = steps[index];
  if (step?.kind === "attribute") return step.name;
  return step?.kind === "index" ? literalText(step.key) : undefined;
}

export function referentOf(reference: Reference): Referent {
  const { root } = reference;
  const first = stepName(reference, 0);
  if (first === undefined || root === "each" || root === "count" || root === "self")
    return { kind: "other", name: root, used: 0 };
  if (root === "var" || root === "local" || root === "module" || root === "path")
    return { kind: root, name: first, used: 1 };
  if (root === "terraform" || root === "tofu") return { kind: "terraform", name: first, used: 1 };
  if (root !== "data" && root !== "ephemeral" && root !== "resource")
    return { kind: "resource", name: `${root}.${first}`, used: 1 };
  const name = `${first}.${stepName(reference, 1) ?? ""}`;
  return { kind: "resource", name: root === "resource" ? name : `${root}.${name}`, used: 2 };
}

const UPGRADE = "Use variables or literals for the import, as in a temporary *_override.tf file, or upgrade.";

/** What old versions of the import command never evaluate. */
function beyondTheCommand(module: ModuleScope, { kind, name }: Referent, reference: Reference): Value | undefined {
  const { engine } = module.run.shared.inputs;
  const address = within(module.address, kind === "resource" ? name : `${kind}.${name}`);
  if (!engine.has("commandEvaluatesState") && (kind === "local" || kind === "module" || kind === "resource")) {
    return lacking(
      `the import command of ${engine.name} evaluates only variables, and ${address} is none`,
      UPGRADE,
      reference,
    );
  }
  if (kind === "module" && !engine.has("commandWalksPlanGraph")) {
    return lacking(
      `the import command of ${engine.name} does not evaluate the outputs of ${address}`,
      UPGRADE,
      reference,
    );
  }
  return undefined;
}

/** What `terraform.workspace` is. Under `backend "remote"`, a remote run has the full name, and a local one the selected. */
function workspaceName({ shared: { inputs }, viewpoint }: Run): Value {
  const { name, settle = "Pass --workspace NAME." } = inputs.workspace;
  const remote = viewpoint.via === "block" ? inputs.remote : undefined;
  if (remote?.name !== undefined && remote.variables) return stringValue(remote.name);
  if (name === undefined) return unseen("the workspace is not known", settle);
  if (remote?.prefix === undefined || name.startsWith(remote.prefix)) return stringValue(name);
  if (remote.variables) return stringValue(remote.prefix + name);
  return unseen("the workspace's name has its prefix only where plans run remotely", "Pass --remote-vars FILE.");
}

function lookUp(module: ModuleScope, { kind, name }: Referent): Value | undefined {
  switch (kind) {
    case "var":
      return module.variable(name);
    case "local":
      return module.local(name);
    case "module":
      return module.callValue(name);
    case "resource":
      return module.resource(name)?.value();
    case "path":
      if (name === "module" || name === "root") return stringValue(name === "root" ? "." : module.node.path);
      return unseen(`path.${name} depends on where the engine is started`);
    case "terraform": {
      if (name !== "workspace" && name !== "env") return doubtful(`terraform.${name} is known only to the engine`);
      return workspaceName(module.run);
    }
    case "other":
      return undefined;
  }
}

/** The value that a reference starts from in a module instance. */
export function resolveReference(module: ModuleScope, reference: Reference): Resolved {
  const referent = referentOf(reference);
  const { kind, name, used } = referent;
  const skipped = module.run.viewpoint.isCommand ? beyondTheCommand(module, referent, reference) : undefined;
  const value = skipped ?? lookUp(module, referent);
  if (value) return { value, used };

  // A word that looks like no reference may be a secret whose quotes were forgotten.
  const isNamed =
    kind === "resource"
      ? /^(?:\w+\.)?[a-z][a-z\d]*_[a-z\d_]+\.[a-z\d_-]*$/.test(name)
      : kind !== "other" || /^(?:each|count|self)$/.test(name);
  const spelt = kind === "resource" || kind === "other" ? name : `${kind}.${name}`;
  const text = isNamed ? spelt : "this name";
  const unseenFiles = module.caller ? undefined : module.run.shared.inputs.unseenFiles;
  if (unseenFiles) {
    return {
      value: doubtful(`${text} may be declared out of sight: ${unseenFiles.because}`, unseenFiles.settle),
      used,
    };
  }
  if (module.node.module.diagnostics.length > 0) {
    return { value: doubtful(`${text} may be declared in a file that does not parse`), used };
  }
  const fault =
    kind === "other" && isNamed ? "has no meaning here" : `is not declared${isNamed ? "" : "; a string needs quotes"}`;
  throw new ExpressionError(`${text} ${fault}`, reference, isNamed ? "undeclared" : undefined);
}
