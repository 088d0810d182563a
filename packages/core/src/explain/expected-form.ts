/** The words with which providers introduce the form that they want. */
const INTRODUCTION =
  /\b(?:expect(?:ed|ing|s)|(?:should|must) (?:be|have|match|follow)|use|using|(?:supported|correct|required|valid)(?: import)? formats?|(?:in|of|with) (?:the )?form(?:at)?\b(?! (?:of|for) ))/i;
/** What follows these is the value that was given, which may be a secret. */
const GIVEN_VALUE = /\b(?:got|received|given|provided|but|was|actual)\b/i;
const PLACEHOLDER = String.raw`<[\w -]{1,40}>|\{{1,2}[\w -]{1,40}\}{1,2}`;
/** A form has no digits outside its placeholders, which tells it from nearly all values. */
const FORM = new RegExp(
  String.raw`(?<=^|[\s"'\x60(])(?:${PLACEHOLDER}|[A-Za-z_/:,|.=@#[\]-]){3,200}(?=$|[\s"'\x60);])`,
  "g",
);
const HAS_PARTS = new RegExp(String.raw`${PLACEHOLDER}|[A-Za-z][/:,|]{1,2}[A-Za-z]|^[A-Z-]{2,40}_[A-Z_-]{2,80}$`);
/** Azure's providers give an example of the ID. */
const EXAMPLE = /ID that matched[^/]{0,60}(\/[\w./{}-]{1,400})/;

/** The form of ID that a provider's refusal asks for. It keeps to what is shaped like a template. */
export function expectedForm(text: string, id: string | undefined): string | undefined {
  const example = EXAMPLE.exec(text)?.[1];
  if (example !== undefined) return example;
  const start = text.search(INTRODUCTION);
  // Google lists regular expressions, which help nobody.
  if (start < 0 || text.includes("(?P<")) return undefined;
  const [rest = ""] = text.slice(start, start + 400).split(GIVEN_VALUE, 1);
  const words = (rest.match(FORM) ?? []).map((word) => word.replace(/[.,:]$/, ""));
  const forms = words.filter((word) => HAS_PARTS.test(word) && !word.includes("://") && word !== id);
  const isAlternative = (form: string): boolean => /\bor ["'`]?$/.test(rest.slice(0, rest.lastIndexOf(form)));
  return forms.filter((form, index) => index === 0 || isAlternative(form)).join(" or ") || undefined;
}
