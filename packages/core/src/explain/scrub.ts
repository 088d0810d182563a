import { once } from "../source/once.js";

const MASK = "…";
const SECRET_NAME = String.raw`[\w-]{0,30}(?:token|secret|passw(?:or)?d|pwd|passphrase|credential|signature|cookie|[_-]key|apikey|authorization)s?(?:[_-]?(?:id|value|string|data))?`;

const patterns = once(() => ({
  // A name and its value, in a header, a URL, JSON or a command.
  named: new RegExp(
    String.raw`(?<![\w-])(${SECRET_NAME}(?:\\?["']? ?=>? ?|\\?["']: ?))(?:\\?"[^"]{0,4000}"?|'[^']{0,4000}'?|[^\s&,;"')]+)`,
    "gi",
  ),
  header: /(?<![\w-])((?:Authorization|Cookie|Password|X-[\w-]{1,30}-(?:Token|Key)): )(?:\w{1,20} )?[^\s"']+/gi,
  shaped: new RegExp(
    [
      String.raw`-----BEGIN [A-Z ]{0,30}KEY-----[^]*`,
      String.raw`(?<=\b(?:Bearer|Basic) )[\w.~+/=-]{8,}`,
      String.raw`(?<=://)[^\s/@:]{0,200}:[^\s/@]{1,400}(?=@)`,
      String.raw`(?<![\w-])(?:eyJ[\w-]{8}|ya29\.|hv[sb]\.|gh[pousr]_\w{20}|github_pat_|glpat-|xox[abprs]-|AIza[\w-]{20}|GOCSPX-|\w{14}\.atlasv1\.)[\w./+=-]*`,
    ].join("|"),
    "g",
  ),
}));

/** A text without what is named or shaped like a credential. IDs stay, for the rules to read. */
export function withoutCredentials(text: string): string {
  const { named, header, shaped } = patterns();
  return text.replace(shaped, MASK).replace(header, `$1${MASK}`).replace(named, `$1${MASK}`);
}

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
    isValue = BEFORE_VALUE.test(word) || (isValue && isLink);
  }
  const whole = kept.join(" ");
  return whole.length > length ? `${whole.slice(0, Math.max(0, whole.lastIndexOf(" ", length)))} ${MASK}` : whole;
}
