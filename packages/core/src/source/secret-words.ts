// How a secret is recognised where no schema marks it: by its name, or by its form. Every job asks here.

/** The words of a name in any style: `target_group_arn`, `targetGroupArn`, `TARGET-GROUP`. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== "");

/** These count even at the end of a longer word, as in `PGPASSWORD`. */
const UNMISTAKABLE = "passwords?|passwd|passphrase|passcode|secret|token|credentials?";

/** These count only as words of their own, so that `bypass` and `spin` do not. */
const WHOLE_WORDS = "(?:db|pg|smtp)?(?:pass|pwd)|pw|pin|salt|psk|creds|plaintext|connection_?string|bcrypt_hash";

/** A bare `key` is most often that of a map, a tag or a stored object. */
const KINDS_OF_KEY =
  "api|access|private|secret|primary|secondary|shared|client|account|subscription|auth|master|signing|license";

/** What may follow, and only says which one it is or how it is written. Any other word, such as `id`, is about it. */
const QUALIFIERS =
  "value|string|binary|data|json|base|base64|b64|pem|pkcs8|openssh|hash|old|new|prod|production|staging|dev|test|live";

const SECRET_NAME = new RegExp(
  `(?:${UNMISTAKABLE}|(?:^|_)(?:${WHOLE_WORDS}|(?:${KINDS_OF_KEY})_?key))\\d*(?:_(?:${QUALIFIERS}|v?\\d+)){0,3}$`,
);

/** Whether a name such as `client_secret`, `DB_PASS` or `apiKey` says that its value is a secret. */
export const soundsSecret = (name: string): boolean =>
  SECRET_NAME.test(/^[a-z\d_]*$/.test(name) ? name : wordsOf(name).join("_"));

/** A URL may have a password before its host, or a token in the user's place. */
export const holdsPassword = (text: string): boolean => /:\/\/[^/@\s]*@/.test(text);

/** How the tokens of well-known services start. */
const TOKEN_PREFIXES = String.raw`eyJ[\w-]{8}|ya29\.|hv[sb]\.|gh[pousr]_\w{8}|github_pat_|glpat-|xox[a-z]-|AIza[\w-]{8}|GOCSPX-|[sr]k_live_`;

/** A token of HCP Terraform starts with a random part. */
const TOKEN_STARTS = String.raw`${TOKEN_PREFIXES}|\w{14}\.atlasv1\.`;

/** The signature of a signed URL, such as a SAS token's, a token in a query, and the key in a connection string. */
const IN_URL = [
  String.raw`(?<=://)[^\s/@:]{0,200}:[^\s/@]{1,400}(?=@)`,
  String.raw`(?<=[?&](?:sig|[Ss]ignature|X-(?:Amz|Goog)-Signature|X-Amz-Security-Token|(?:\w{1,20}_)?token|api_?key|password)=)[^\s&"']+`,
  String.raw`(?<=;(?:AccountKey|SharedAccessKey|Password)=)[^\s;"']+`,
  String.raw`(?<=hooks\.slack\.com/)[\w/]+`,
];

const CREDENTIAL = [
  String.raw`-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^]*`,
  // A plain word is no token: "Basic execution role" is a description.
  String.raw`(?<=\b(?:[Bb]earer|[Bb]asic) )(?![A-Za-z][a-z-]*(?![\w~+/=-]))[\w.~+/=-]{8,}`,
  ...IN_URL,
  String.raw`(?<![\w-])(?:${TOKEN_STARTS})[\w./+=-]*`,
].join("|");

let credential: RegExp | undefined;

/** A text with a mask in place of each private key, token and URL's password whose form gives it away. */
export function maskCredentials(text: string, mask: string): string {
  credential ??= new RegExp(CREDENTIAL, "g");
  return text.replace(credential, mask);
}

/** Whether a text holds any of those. */
export const holdsCredential = (text: string): boolean => maskCredentials(text, "") !== text;

/**
 * A name may start like a token, as the domain `hvb.de` does, and an ID may be JSON in base64. So in an ID, a token
 * needs a long run of characters with a capital, and a JSON Web Token needs its three parts.
 */
const TOKEN_IN_ID = String.raw`(?<![\w-])(?=${TOKEN_STARTS})(?!eyJ(?![\w-]+\.[\w-]+\.))(?=[\w.-]{0,40}?[\w-]{20})(?=[\w.-]{0,80}?[A-Z])[\w./+=-]+`;

/** Nearly every ID has none of these, and is spared the slower search. */
const SIGN_OF_CREDENTIAL = new RegExp(String.raw`[@=]|hooks\.slack|\.atlasv1\.|${TOKEN_PREFIXES}`);

let credentialInId: RegExp | undefined;

/** An import ID, or a text that quotes one, with a mask in place of each credential. */
export function maskCredentialsInId(text: string, mask: string): string {
  if (!SIGN_OF_CREDENTIAL.test(text)) return text;
  credentialInId ??= new RegExp([...IN_URL, TOKEN_IN_ID].join("|"), "g");
  return text.replace(credentialInId, mask);
}

/** Whether an import ID holds a signed query, a URL's password or a token. */
export const idHoldsCredential = (id: string): boolean => maskCredentialsInId(id, "") !== id;
