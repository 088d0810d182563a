import { isInputError } from "../source/input-error.js";

/** By flag of the command, the option of the library that does the same. */
const OPTIONS: Readonly<Record<string, string>> = {
  chdir: "directory",
  commands: "commands",
  engine: "engine",
  environment: "environment",
  "from-root": "fromRoot",
  "from-state": "fromState",
  given: "given",
  ids: "answers",
  map: "map",
  pack: "packs",
  plan: "plan",
  "remote-vars": "remoteVars",
  shell: "shell",
  state: "state",
  var: "variables",
  "var-file": "variables",
  workspace: "workspace",
};

/** A command in backticks or a text in quotes, which stay as they are, or a flag in a sentence with any placeholder for its value. */
const FLAG =
  /`[^`]*`|"[^"]*"|(?<=^| )--([a-z-]+)(?: (?:FILE|DIR|NAME|OLD=NEW)\b(?!=)| ([\w.]+)=[A-Z]+\b)?(?![\w-]| -)/g;

/** The fields of a result that hold sentences. */
const SENTENCES = new Set(["message", "fix", "because", "why", "source"]);

/** The fields that hold none, and may be large. */
const DATA = new Set(["changes", "frame", "resources"]);

/** A flag with its very value, at the end of a sentence. */
const WITH_VALUE = /(?<= )--(environment|engine|shell) ([\w@.-]*\w)(?=\.?$|\. )/g;

/** Only the command reads packs from the environment. */
function inSentence(text: string): string {
  if (!text.includes("--")) return text;
  return text
    .replace(" or TFCUSTOMS_PACKS", "")
    .replace(WITH_VALUE, 'the option $1: "$2"')
    .replace(FLAG, (whole, flag: string | undefined, key: string | undefined, offset: number) => {
      const option = flag !== undefined && Object.hasOwn(OPTIONS, flag) ? OPTIONS[flag] : undefined;
      if (option === undefined) return whole;
      // The states of several environments are an option of their own.
      const name = flag === "state" && key !== undefined ? "states" : option;
      return `${offset === 0 && whole !== text ? "The" : "the"} option ${name}${key === undefined ? "" : ` for ${key}`}`;
    });
}

function inData(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(inData);
  if (typeof data !== "object" || data === null) return data;
  const entries = Object.entries(data).map(([name, value]: [string, unknown]) => {
    if (typeof value === "string") return [name, SENTENCES.has(name) ? inSentence(value) : value];
    return [name, DATA.has(name) ? value : inData(value)];
  });
  return Object.fromEntries(entries);
}

/**
 * Runs a job for a caller of the library. Advice is written once, in the command's words, also by packs. Here each flag
 * in it becomes the option that the caller has.
 */
export function namingOptions<T>(job: () => T): T {
  try {
    return inData(job()) as T;
  } catch (error) {
    if (isInputError(error)) error.message = inSentence(error.message);
    throw error;
  }
}
