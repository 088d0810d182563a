/** The shells that commands can be quoted for. `powershell` is Windows PowerShell 5.1; `pwsh` is 7.3 or later. */
export const SHELLS = ["bash", "zsh", "pwsh", "powershell", "cmd"] as const;
export type Shell = (typeof SHELLS)[number];

/** Escapes quotes for the parser that Windows programs run over their command line. */
const escapeForWindows = (word: string): string => word.replace(/(?<!\\)(\\*)"/g, '$1$1\\"');

/** A backslash before the closing quote would escape it. */
const doubleFinalBackslashes = (word: string): string => word.replace(/(?<!\\)(\\+)$/, "$1$1");

/** PowerShell takes typographic single quotes for plain ones. */
const singleQuoteForPowerShell = (word: string): string => `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;

/** One word of a command, such that the program receives exactly that text. Undefined where the shell cannot do it. */
export function quoteWord(word: string, shell: Shell): string | undefined {
  if (/^(?:-[\w-]+|[A-Za-z_/][\w./:-]*)$/.test(word)) return word;
  const hasControls = /\p{Cc}/u.test(word);
  if (shell === "bash" || shell === "zsh") {
    if (/^[\w./:,@+-][\w./:,@+=-]*$/.test(word)) return word;
    if (!hasControls) return `'${word.replaceAll("'", "'\\''")}'`;
    const escaped = word.replace(/[\\']/g, "\\$&").replace(/\p{Cc}/gu, escapeControl);
    return word.includes("\0") ? undefined : `$'${escaped}'`;
  }
  if (hasControls) return undefined;
  // PowerShell takes --% as its signal to stop parsing, even in quotes, and 5.1 drops an empty word.
  if (word === "--%" && shell !== "cmd") return undefined;
  if (word === "" && shell === "powershell") return undefined;
  if (shell === "pwsh") return singleQuoteForPowerShell(word);
  if (shell === "powershell") {
    // 5.1 wraps a word in quotes only for a space outside quotes, and counts escaped quotes as quotes.
    if (!/\s/.test(word)) return singleQuoteForPowerShell(escapeForWindows(word));
    const wrapped = word.split('"').some((stretch, index) => index % 2 === 0 && /\s/.test(stretch));
    const escaped = doubleFinalBackslashes(escapeForWindows(word));
    return wrapped ? singleQuoteForPowerShell(escaped) : undefined;
  }
  // cmd expands %NAME% and !NAME! even within quotes, and in another way in a batch file than at the prompt.
  if (/[%!]/.test(word)) return undefined;
  const quoted = `"${doubleFinalBackslashes(escapeForWindows(word))}"`;
  return word.includes('"') && /[&|<>^()]/.test(word) ? quoted.replace(/["&|<>^()]/g, "^$&") : quoted;
}

function escapeControl(character: string): string {
  const code = character.charCodeAt(0);
  const bytes = code < 0x80 ? [code] : [0xc2, code];
  return bytes.map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("");
}

/** A whole command, or undefined where the shell cannot pass one of its words. */
export function quoteCommand(words: readonly string[], shell: Shell = "bash"): string | undefined {
  const quoted = words.map((word) => quoteWord(word, shell));
  return quoted.includes(undefined) ? undefined : quoted.join(" ");
}

const SHELL_NAMES: readonly (readonly [Shell, string])[] = [
  ["bash", "bash, zsh"],
  ["pwsh", "PowerShell 7.3+"],
  ["powershell", "PowerShell 5.1"],
  ["cmd", "cmd"],
];

/** How to type an address in each shell, a line for each. */
export const quotingAdvice = (address: string): string =>
  [
    "Quote it for your shell:",
    ...SHELL_NAMES.map(
      ([shell, name]) =>
        `  ${`${name}:`.padEnd(17)}${quoteWord(address, shell) ?? "cannot pass it; use an import block"}`,
    ),
  ].join("\n");
