import { maskCredentials, soundsSecret } from "../source/secret-words.js";
import { endOf } from "../syntax/characters.js";

const MASK = "…";

/** A name before its value, in a URL, in JSON or in a command. */
const NAME = /(?<![\w-])([\w-]{1,80})(?:\\?["']? ?=>? ?|\\?["']: ?)/g;
const VALUE = /\\?"[^"]{0,4000}"?|'[^']{0,4000}'?|[^\s&,;"')]*/y;
const HEADER = /(?<![\w-])((?:Authorization|Cookie|Password|X-[\w-]{1,30}-(?:Token|Key)): )(?:\w{1,20} )?[^\s"']+/gi;

/** A log may quote a request, in which these give access too. So does Vault's `secret_id`. */
const NAME_IN_REQUEST = /(?:signature|cookie|authorization|[_-]key|token|secret)s?(?:[_-]?(?:id|value|data))?$/i;

function withoutNamedValues(text: string): string {
  let masked = "";
  let copied = 0;
  for (const { 0: whole, 1: name = "", index } of text.matchAll(NAME)) {
    if (index < copied || !(soundsSecret(name) || NAME_IN_REQUEST.test(name))) continue;
    const start = index + whole.length;
    const end = endOf(VALUE, text, start);
    if (end === start) continue;
    masked += text.slice(copied, start) + MASK;
    copied = end;
  }
  return masked + text.slice(copied);
}

/** A text without what is named or shaped like a credential. IDs stay, for the rules to read. */
export const withoutCredentials = (text: string): string =>
  withoutNamedValues(maskCredentials(text, MASK).replace(HEADER, `$1${MASK}`));

/** Words of a language, names of errors in CamelCase, a few acronyms, and status codes. */
const PLAIN =
  /^[([]?(?:[A-Za-z][a-z]{0,15}(?:'[a-z]{1,2})?|for_each|(?:[A-Z][a-z]{2,14}){2,6}(?=:|(?<=Exception|Error|Denied))|[A-Z]{2,4}\d?|[A-Z]\d|\d{1,3})[)\]]?[.,:;!?]?$/;
/** What follows one of these may be a secret, however plain it looks. */
const BEFORE_VALUE = /token|secret|passw|passphrase|credential|key\b|value\b|^(?:got|was|given|received):?$/i;
const COMPOUND = /[a-z](?:secret|passw|token)|(?:secret|password|token)[a-rt-z]/;
const LINKING = /^(?:is|was|for|of|has|not|in|to|the|must|and|or)$/;

/**
 * The start of a text that no rule knows, by allow-list: plain words stay, and anything quoted, braced or otherwise
 * unusual is masked.
 */
export function excerpt(text: string, length: number): string {
  const unquoted = withoutCredentials(text.slice(0, 4 * length)).replace(
    /"[^"]*"?|`[^`]*`?|(?<![A-Za-z])'[^']*'?|\([^)]*\)?|[{<[].*/g,
    MASK,
  );
  const kept: string[] = [];
  let isValue = false;
  for (const word of unquoted.match(/\S+/g) ?? []) {
    const isLink = LINKING.test(word);
    const shown = PLAIN.test(word) && !COMPOUND.test(word) && (isLink || !isValue) ? word : MASK;
    if (shown !== MASK || kept.at(-1) !== MASK) kept.push(shown);
    isValue = BEFORE_VALUE.test(word) || soundsSecret(word) || (isValue && isLink);
  }
  const whole = kept.join(" ");
  return whole.length > length ? `${whole.slice(0, Math.max(0, whole.lastIndexOf(" ", length)))} ${MASK}` : whole;
}
