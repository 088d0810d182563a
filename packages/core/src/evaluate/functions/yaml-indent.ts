/** What may stand on a line before a value: indentation, dashes, a key, an anchor and a tag. */
const BEFORE_VALUE = /^( *)(?:- +)*(?:(?:"[^"]*"|'[^']*'|[^\s"'[{#][^:#]*):[ \t]+)?(?:[&!]\S*[ \t]+)*/;

const MOST_PADDING = 200;

/** Where a scan of brackets and quotes stands. */
interface Open {
  depth: number;
  quote: string | undefined;
}

function scan(text: string, open: Open): void {
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    const startsToken = at === 0 || /[\s[{,:]/.test(text.charAt(at - 1));
    if (open.quote === '"' && character === "\\") at++;
    else if (open.quote === "'" && text.startsWith("''", at)) at++;
    else if (open.quote !== undefined) open.quote = character === open.quote ? undefined : open.quote;
    else if (character === "#" && startsToken) return;
    else if ((character === '"' || character === "'") && startsToken) open.quote = character;
    else if (character === "[" || character === "{") open.depth++;
    else if (character === "]" || character === "}") open.depth--;
  }
}

/**
 * Indents the lines that continue a bracket or a quoted text. YAML 1.2 wants them deeper than their key, and the engine's
 * parser does not care. White space at the start of such a line means nothing.
 */
export function indentContinuations(source: string): string {
  const open: Open = { depth: 0, quote: undefined };
  let padding = "";
  let blockScalarIndent: number | undefined;
  const lines = source.split("\n").map((line) => {
    if (open.depth > 0 || open.quote !== undefined) {
      scan(line, open);
      return padding + line;
    }
    const [before = "", indent = ""] = BEFORE_VALUE.exec(line) ?? [];
    if (blockScalarIndent !== undefined && (indent.length > blockScalarIndent || line.trim() === "")) return line;
    const value = line.slice(before.length);
    blockScalarIndent = /^[|>]/.test(value) ? indent.length : undefined;
    if (/^["'[{]/.test(value)) {
      scan(value, open);
      padding = " ".repeat(Math.min(before.length, MOST_PADDING) + 1);
    }
    return line;
  });
  return lines.join("\n");
}
