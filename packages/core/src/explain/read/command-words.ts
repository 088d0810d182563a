import { shellWords } from "../../address/shell-words.js";

/** A run of the engine at a prompt, in a script's trace, or in a CI step's title. */
const COMMAND =
  /(?:^ {0,8}|[$%#>❯»➜+`)✗:] |^\d{1,2}\. |^Run |\[command\])(?:[\w./-]{0,200}\/)?(?:terraform|tofu|terragrunt|tf)(?:-bin|\.exe)?(?: -chdir=\S+)? +(import|plan|apply)(?= |$)(?! (?:is|fails|does|to|with|and|will|command) )/;

/** The engine's command on a line, as a POSIX shell would pass it, or as `TF_LOG` lists it. */
export function commandWords(line: string): { name: string; words: string[] } | undefined {
  const text = line.slice(0, 8000);
  if (/^ *CLI command args: /.test(text)) {
    const [name = "", ...words] = (text.match(/"(?:[^"\\]|\\.)*"/g) ?? []).flatMap((each) => shellWords(each));
    return ["import", "plan", "apply"].includes(name) ? { name, words } : undefined;
  }
  const match = COMMAND.exec(text);
  if (!match) return undefined;
  const words = shellWords(text.slice(match.index + match[0].length), { isPasted: true });
  return { name: match[1] ?? "", words };
}

/** The flags whose value may be the next word. */
const TAKES_VALUE = /^--?(?:var|var-file|state|state-out|backup|config|provider|target|lock-timeout|parallelism)$/;

/** A command's flags, and its other words. */
export function splitWords(words: readonly string[]): { flags: [name: string, value: string][]; rest: string[] } {
  const flags: [string, string][] = [];
  const rest: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const [, name, value = ""] = /^--?([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) rest.push(word);
    else flags.push([name, TAKES_VALUE.test(word) ? (words[++index] ?? "") : value]);
  }
  return { flags, rest };
}
