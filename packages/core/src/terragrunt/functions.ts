import { evaluateCall } from "../evaluate/call.js";
import { evaluate } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import { fail, listOfStrings, type Site } from "../evaluate/functions/define.js";
import { encodeJson } from "../evaluate/functions/json.js";
import { textOperand } from "../evaluate/operand.js";
import type { Scope } from "../evaluate/scope.js";
import { isIdentifier } from "../syntax/quote.js";
import { firstUnknown } from "../value/inspect.js";
import { STRING } from "../value/type.js";
import { derive } from "../value/unknown.js";
import { isMapping, objectValue, SECRET, stringValue, withMarks, type Value } from "../value/value.js";
import { ConfigFile } from "./config-file.js";
import { readConfig } from "./read-config.js";
import { mergeObjects, unseen } from "./values.js";

/** One of Terragrunt's own functions. What it gives may depend on the file that calls it. */
type Implementation = (site: Site, file: ConfigFile) => Value;

/** A function of strings. An unknown argument makes it unknown. */
const ofTexts =
  (run: (texts: readonly string[], file: ConfigFile, site: Site) => Value | string): Implementation =>
  (site, file) => {
    if (site.at.expands) return unseen(`${site.at.name}() is called with "..."`);
    const args = site.at.args.map((arg) => textOperand(evaluate(arg, site.scope), "An argument", arg));
    const unknown = args.find((arg) => arg.kind === "unknown");
    if (unknown) return derive(unknown);
    const texts = args.flatMap((arg) => (arg.kind === "string" ? arg.value : []));
    const result = run(texts, file, site);
    const marks = args.reduce((all, arg) => all | arg.marks, 0);
    return withMarks(typeof result === "string" ? stringValue(result) : result, marks);
  };

/** A function whose answer needs a program, a key or a cloud. */
const neverRun =
  (marks = 0): Implementation =>
  ({ at }) =>
    withMarks(derive(unseen(`${at.name}() is never run here`), STRING), marks);

const commands =
  (names: string): Implementation =>
  () =>
    listOfStrings(names.split(" "));

function findInParentFolders([name, fallback]: readonly string[], file: ConfigFile, site: Site): string {
  const { reading, own } = file.configuration;
  const { checkout } = reading;
  for (const folder of checkout.upwards(own.directory).slice(1)) {
    const path = name ? checkout.resolve(folder, name) : checkout.unitFileIn(folder);
    if (path !== undefined && checkout.entry(path)) return checkout.absolute(path);
  }
  return fallback ?? fail(site, "no folder above the unit holds that file");
}

function getEnv([name = "", fallback]: readonly string[], file: ConfigFile, site: Site): Value | string {
  const { invocation, defaultsTaken, unsetEnv } = file.configuration.reading;
  const value = Object.hasOwn(invocation.env, name) ? invocation.env[name] : undefined;
  if (value !== undefined) return value;
  // A name that is not written out may have been made from a secret.
  const shown = site.at.args[0]?.kind === "literal" && isIdentifier(name) ? name : "an environment variable";
  if (fallback !== undefined && !invocation.distrustsDefaults) {
    defaultsTaken.add(shown);
    return fallback;
  }
  if (fallback === undefined && invocation.isWholeEnv) fail(site, `${shown} is not set, and there is no default`);
  if (fallback === undefined) unsetEnv.add(shown);
  return derive(unseen(`${shown} is not set here`, `Set ${shown} as it is set for Terragrunt.`), STRING);
}

/** A function of the unit's folder and of that of an included file: the calling one, or else the one that is named. */
const ofInclude = (run: (parent: string, unit: string, file: ConfigFile) => string): Implementation =>
  ofTexts(([name], file) => {
    const { own } = file.configuration;
    const includes = file === own ? file.configuration.includes() : [];
    if (includes.length === 0) return run(file.directory, own.directory, file);
    const parent = (includes.length === 1 ? includes[0] : includes.find((each) => each.name === name))?.file;
    if (parent instanceof ConfigFile) return run(parent.directory, own.directory, file);
    return derive(parent ?? unseen("the call names none of the includes"), STRING);
  });

const ofRepository = (run: (repository: string, unit: string, file: ConfigFile) => string): Implementation =>
  ofTexts((_, file) => {
    const { directory } = file.configuration.own;
    const repository = file.configuration.reading.checkout.repositoryOf(directory);
    if (repository !== undefined) return run(repository, directory, file);
    return derive(unseen("the unit lies in no Git repository", "Check it in a clone."), STRING);
  });

const absolute = (path: string, file: ConfigFile): string => file.configuration.reading.checkout.absolute(path);
const between = (from: string, to: string, file: ConfigFile): string =>
  file.configuration.reading.checkout.between(from, to);

function readTfvarsFile([given = ""]: readonly string[], file: ConfigFile, site: Site): Value | string {
  const { reading, own } = file.configuration;
  const path = reading.checkout.resolve(own.directory, given);
  const content = site.scope.host.readFile(absolute(path, file), site.at);
  if (content !== "missing" && "cause" in content) return derive(content, STRING);
  const parsed = reading.checkout.parse(path, "values") ?? fail(site, "there is no file at that path");
  const [fault] = parsed.diagnostics;
  if (fault) throw new ExpressionError(fault.message, fault.at);
  const constants: Scope = {
    host: site.scope.host,
    resolve(reference) {
      throw new ExpressionError("Only constant values are allowed here; a string needs quotes", reference);
    },
  };
  const { attributes } = parsed.body;
  const object = objectValue(new Map(attributes.map((each) => [each.name, evaluate(each.expression, constants)])));
  const unknown = firstUnknown(object);
  return unknown ? derive(unknown, STRING) : encodeJson(object, site);
}

function readTerragruntConfig(site: Site, file: ConfigFile): Value {
  const [first, second] = site.at.args;
  if (!first) fail(site, "it takes a path");
  const path = textOperand(evaluate(first, site.scope), "The path", first);
  if (path.kind === "unknown") return derive(path);
  return readConfig(path.value, second && evaluate(second, site.scope), file, site);
}

/** `merge()`, in which an unknown object does not spoil what the later ones set. */
function merge({ at, scope }: Site): Value {
  const args = at.args.map((arg) => evaluate(arg, scope));
  const isOpen = ({ kind }: Value): boolean => kind === "unknown" || kind === "lazy";
  if (!at.expands && args.some(isOpen) && args.every((arg) => isOpen(arg) || isMapping(arg) || arg.kind === "null")) {
    return args.reduce((earlier, later) => mergeObjects(earlier, later, "shallow"));
  }
  const given = args.map((value) => ({ kind: "given" as const, value, file: at.file, start: at.start, end: at.end }));
  return evaluateCall({ ...at, args: given }, { host: scope.host, resolve: scope.resolve });
}

const notInTerragrunt: Implementation = ({ at }) => {
  throw new ExpressionError(`Terragrunt has no function named "${at.name}", though the engine has.`, at);
};

const createFunctions = (): Record<string, Implementation> => ({
  find_in_parent_folders: ofTexts(findInParentFolders),
  path_relative_to_include: ofInclude(between),
  path_relative_from_include: ofInclude((parent, unit, file) => between(unit, parent, file)),
  get_parent_terragrunt_dir: ofInclude((parent, _, file) => absolute(parent, file)),
  get_terragrunt_dir: ofTexts((_, file) => absolute(file.configuration.own.directory, file)),
  get_original_terragrunt_dir: ofTexts((_, file) => {
    file.configuration.reading.dependsOnUnit = true;
    return absolute(file.configuration.reading.unit, file);
  }),
  get_repo_root: ofRepository((repository, _, file) => absolute(repository, file)),
  get_path_from_repo_root: ofRepository(between),
  get_path_to_repo_root: ofRepository((repository, unit, file) => between(unit, repository, file)),
  get_env: ofTexts(getEnv),
  read_terragrunt_config: readTerragruntConfig,
  read_tfvars_file: ofTexts(readTfvarsFile),
  mark_as_read: ofTexts(([path = ""]) => path),
  merge,
  get_terraform_command: (_, file) => stringValue(file.configuration.reading.invocation.command),
  get_terraform_commands_that_need_vars: commands("apply console destroy import plan push refresh"),
  get_terraform_commands_that_need_input: commands("apply import init plan refresh"),
  get_terraform_commands_that_need_locking: commands("apply destroy import plan refresh taint untaint"),
  get_terraform_commands_that_need_parallelism: commands("apply plan destroy"),
  get_aws_account_id: ofTexts(
    (_, file) =>
      file.configuration.reading.invocation.given["aws.account_id"] ??
      derive(unseen("get_aws_account_id() asks AWS", "Pass --given aws.account_id=ACCOUNT."), STRING),
  ),
  run_cmd: neverRun(),
  sops_decrypt_file: neverRun(SECRET),
  // The engine leaves these to the apply, and Terragrunt works them out at once.
  timestamp: neverRun(),
  uuid: neverRun(),
  bcrypt: neverRun(),
  templatestring: notInTerragrunt,
  issensitive: notInTerragrunt,
});

let functions: ReadonlyMap<string, Implementation> | undefined;

/** Terragrunt's function of a name. Any that neither it nor the engine is known to have gives an unknown value. */
export function terragruntFunction(name: string, file: ConfigFile): ((site: Site) => Value) | undefined {
  const run = (functions ??= new Map(Object.entries(createFunctions()))).get(name);
  return run && ((site) => run(site, file));
}
