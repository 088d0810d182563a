import { ExpressionError } from "../evaluate/expression-error.js";
import { fail, type Site } from "../evaluate/functions/define.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { remember } from "../source/once.js";
import type { Value } from "../value/value.js";
import type { ConfigFile } from "./config-file.js";
import { Configuration } from "./configuration.js";
import { exposedValue } from "./exposed-value.js";
import { Reading, type Invocation } from "./reading.js";
import { validate } from "./validate.js";
import { unseen } from "./values.js";

/** The files that have been read, by path, and also by unit where that matters. Hundreds of units may read one. */
const readBefore = new WeakMap<Invocation, Map<string, Configuration>>();

function open(path: string, caller: ConfigFile, site: Site): Configuration | undefined {
  const { checkout, invocation, unit, outputsOf, readers: outer } = caller.configuration.reading;
  const known = remember(readBefore, invocation, () => new Map<string, Configuration>());
  const earlier = known.get(path) ?? known.get(`${path}\0${unit}`);
  if (earlier) return earlier;

  const readers = [...outer, caller.configuration.own.path];
  if (readers.includes(path)) throw new InputError(`${path} is read by a file that it reads, in a cycle.`, site.at);
  if (readers.length > LIMITS.terragruntDepth) {
    throw new InputError(`Terragrunt files read one another past the limit of ${LIMITS.terragruntDepth}.`, site.at);
  }
  const parsed = checkout.parseOwn(path);
  if (!parsed) return undefined;
  const configuration = new Configuration(new Reading(checkout, invocation, unit, outputsOf, readers), parsed, path);
  validate(configuration);
  known.set(configuration.reading.dependsOnUnit ? `${path}\0${unit}` : path, configuration);
  return configuration;
}

/** `read_terragrunt_config(PATH, DEFAULT)`. */
export function readConfig(given: string, fallback: Value | undefined, caller: ConfigFile, site: Site): Value {
  const { reading, own } = caller.configuration;
  const named = reading.checkout.resolve(own.directory, given);
  const path = reading.checkout.entry(named)?.kind === "directory" ? reading.checkout.unitFileIn(named) : named;
  if (path === undefined || !reading.checkout.entry(path))
    return fallback ?? fail(site, "there is no file at that path");
  if (/(?:(?<!\.hcl)\.json|terragrunt\.(?:stack|values)\.hcl)$/.test(path)) return unseen(`${path} is not read`);
  // The same files may be read as by `file()`.
  const content = caller.scope.host.readFile(reading.checkout.absolute(path), site.at);
  if (content !== "missing" && "cause" in content) return content;

  const configuration = open(path, caller, site) ?? fail(site, "there is no file at that path");
  reading.absorb(configuration.reading);
  // It is thrown, since a `try()` around the call gets past it.
  const [fault] = configuration.reading.faults;
  if (fault) throw new ExpressionError(fault.message, fault.at);
  return exposedValue(configuration.own);
}
