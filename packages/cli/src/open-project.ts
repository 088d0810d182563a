import fs from "node:fs";
import path from "node:path";
import {
  InputError,
  listRules,
  readSettings,
  type Document,
  type Files,
  type Options,
  type Settings,
  type VariableSource,
} from "@tfcustoms/core";
import { disk, readDocument } from "@tfcustoms/core/node";
import type { Flag } from "./flags.js";
import { splitPair, type Invocation } from "./invocation.js";
import { loadPacks } from "./load-packs.js";

/** The folder that a command works on, with the options that flags and the settings file give. */
export interface Project {
  readonly directory: string;
  readonly files: Files;
  readonly options: Options;
  readonly settings: Settings;
  /** Reads the file that a flag names, if the flag is given. */
  read(flag: Flag): Promise<Document | undefined>;
}

const EMPTY_STATE = '{ "version": 4 }';

function directoryOf(invocation: Invocation): string {
  const config = invocation.ofEngine("config").at(-1);
  if (config === "") {
    throw new InputError(
      '-config="" is a dead end: an import needs the resource\'s block. Drop the flag, and check what stops the import.',
    );
  }
  const { cwd } = invocation.process;
  const directory = path.resolve(cwd, invocation.last("chdir") ?? ".", config ?? ".");
  return path.relative(process.cwd(), directory) || ".";
}

export async function openProject(invocation: Invocation): Promise<Project> {
  const directory = directoryOf(invocation);
  const files = disk(directory);
  const packs = await loadPacks(invocation);
  const settings = readSettings(files, (name) =>
    listRules(packs.filter((pack) => name === undefined || pack.name === name)).map(({ id }) => id),
  );
  if (invocation.flags.filter(({ value, ofEngine }) => value === "-" && !ofEngine).length > 1) {
    throw new InputError("Only one file can come from standard input.");
  }
  const read = async (flag: Flag): Promise<Document | undefined> => {
    const file = invocation.last(flag);
    return file === undefined ? undefined : readDocument(file, directory);
  };

  // The engine's own -state may name a file that it has yet to write.
  const stateOfEngine = invocation.ofEngine("state").find((file) => file === invocation.last("state"));
  const isUnwritten =
    stateOfEngine !== undefined && stateOfEngine !== "-" && !fs.existsSync(path.resolve(directory, stateOfEngine));
  const variables = invocation.flags.flatMap(({ name, value }): VariableSource[] => {
    if (name !== "var") return name === "var-file" ? [{ file: value }] : [];
    const [key, text] = splitPair(name, value);
    return [{ name: key, value: text }];
  });
  const options: Options = {
    packs,
    engine: invocation.last("engine") ?? settings.engine,
    workspace: invocation.last("workspace") ?? (invocation.process.env.TF_WORKSPACE ? undefined : settings.workspace),
    variables: [...(settings.varFiles ?? []).map((file) => ({ file })), ...variables],
    environments: settings.environments,
    environment: invocation.last("environment"),
    input: invocation.ofEngine("input").at(-1) === "false" ? false : undefined,
    env: invocation.process.env,
    state: isUnwritten ? { name: stateOfEngine, content: EMPTY_STATE } : await read("state"),
    plan: await read("plan"),
    remoteVars: await read("remote-vars"),
    given: {
      ...settings.given,
      ...Object.fromEntries(invocation.all("given").map((each) => splitPair("given", each))),
    },
    severity: settings.severity,
    ruleOptions: settings.ruleOptions,
    namesFlags: true,
  };
  return { directory, files, options, settings, read };
}
