// The character codes that the parsers compare with.
export const END = -1;
export const TAB = 9;
export const NEWLINE = 10;
export const RETURN = 13;
export const SPACE = 32;
export const BANG = 33;
export const QUOTE = 34;
export const HASH = 35;
export const DOLLAR = 36;
export const PERCENT = 37;
export const AMPERSAND = 38;
export const OPEN_PAREN = 40;
export const CLOSE_PAREN = 41;
export const STAR = 42;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const DOT = 46;
export const SLASH = 47;
export const COLON = 58;
export const LESS = 60;
export const EQUALS = 61;
export const GREATER = 62;
export const QUESTION = 63;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const OPEN_BRACE = 123;
export const BAR = 124;
export const CLOSE_BRACE = 125;
export const TILDE = 126;

/** Whether a character code is an ASCII digit. */
export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Where a sticky pattern's match at an offset ends, which is that offset if there is none. */
export function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

const ASCII_NAME = /[A-Za-z_][\w-]*/y;
let unicodeName: RegExp | undefined;

/** Where the identifier at an offset ends, which is that offset if none starts there. */
export function identifierEnd(text: string, start: number): number {
  const end = endOf(ASCII_NAME, text, start);
  if (end >= text.length || text.charCodeAt(end) < 128) return end;
  // Built on first use, since compiling Unicode classes costs a millisecond.
  unicodeName ??= new RegExp("[\\p{ID_Start}_][\\p{ID_Continue}-]*", "uy");
  return endOf(unicodeName, text, start);
}

/** Whether a character code is white space to Terraform, which differs from JavaScript on U+0085 and U+FEFF. */
function isSpace(code: number): boolean {
  if (code < 128) return code === SPACE || (code >= TAB && code <= RETURN);
  return code === 0x85 || (code !== 0xfeff && /\s/.test(String.fromCharCode(code)));
}

/** The text without its leading white space. */
export function trimStart(text: string): string {
  let start = 0;
  while (start < text.length && isSpace(text.charCodeAt(start))) start++;
  return text.slice(start);
}

/** The text without its trailing white space. */
export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}
