const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+/gs;
const QUOTED_PART = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
/** A redirection, a pipe, the next command, or a comment. */
const END_OF_COMMAND = /^(?:\d?[<>]\S*|\|\|?|&&|;|#)$/;

/** How to split a command line. */
export interface ShellWordOptions {
  /**
   * The line is from a log, and so from any shell. It ends at a redirection or a pipe, and a backslash escapes only
   * quotes, brackets and spaces, since Windows has it in paths.
   */
  readonly isPasted?: boolean;
}

/** The words of a command line, as a POSIX shell passes them. Nothing is expanded. */
export function shellWords(line: string, { isPasted = false }: ShellWordOptions = {}): string[] {
  const words: string[] = line.match(WORD) ?? [];
  const end = isPasted ? words.findIndex((word) => END_OF_COMMAND.test(word)) : -1;
  const unquote = (whole: string, escaped?: string, double?: string, single?: string): string => {
    if (escaped !== undefined) return isPasted && !'"[] '.includes(escaped) ? whole : escaped;
    return double?.replace(isPasted ? /\\(["\\])/g : /\\(.)/gs, "$1") ?? single ?? "";
  };
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(QUOTED_PART, unquote));
}
