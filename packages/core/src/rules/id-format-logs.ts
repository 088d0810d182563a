import type { LogContext, LogEvent } from "../model/log-event.js";
import type { LogSignature, Problem } from "../pack/rule.js";

/** The words in which providers refuse an ID for its form. */
const REFUSAL = new RegExp(
  [
    String.raw`(?:unexpected|invalid|wrong|incorrect|malformed|bad)(?: \w{1,16}){0,3} (?:id|identifier|specifier|format)\b`,
    String.raw`\b(?:id|identifier)(?: \S{1,400})? (?:must|should) (?:be(?! provided| set| specified)|have|contain|match)`,
    String.raw`(?:error |cannot |could not |unable to |failed to )pars(?:e|ing)(?: \w{1,16}){0,3} id\b`,
    String.raw`expect(?:ed|ing|s)(?: \w{1,16}){0,3} (?:id|identifier) (?:in|of|with|to|that)\b`,
    String.raw`\b(?:invalid import|import (?:id )?format error|as (?:the )?(?:import )?id\b|supported import formats|is not a valid(?: \w{1,16}){0,3} (?:id|uuid)\b)`,
  ].join("|"),
  "i",
);

/** The folder that Git Bash or MSYS2 puts before an argument that starts with a slash, and that argument. */
const MSYS_PATH =
  /^[A-Za-z]:[/\\](?:[^"]{0,200}?[/\\])?(?:(?:Portable)?Git|git\/(?:current|[\d.]{1,20})|msys(?:32|64)?)(\/[^"]{0,2000})/;

function formAdvice({ declaration }: LogContext): string | undefined {
  const [form] = declaration?.id?.forms ?? [];
  return form && `Write it as ${form}; \`tfcustoms id ADDRESS\` builds it.`;
}

/** The log has the type and the ID, so the type's grammar can judge without a check. */
function refusedByGrammar({ id, type = "", action }: LogEvent, context: LogContext): Problem | undefined {
  const grammar = context.declaration?.id;
  if (!grammar || id === undefined || action !== "import") return undefined;
  const problem = grammar.validate?.(id);
  if (grammar.parse(id) !== undefined && problem?.severity !== "error") return undefined;
  const message = problem?.message ?? `${JSON.stringify(id)} fits no form of the IDs of ${type}.`;
  return { message, fix: formAdvice(context), suggestedId: problem?.correctedId, likely: true };
}

/** The engine repeats the ID as it arrived. A pasted log may have it only in the provider's error. */
function changedByGitBash({ id = "", text, isAboutId, action }: LogEvent): Problem | undefined {
  const quoted = isAboutId ? (/["(]([A-Za-z]:\/[^"]{1,2000})/.exec(text)?.[1] ?? "") : "";
  const meant = (action === "import" ? MSYS_PATH.exec(id) : null) ?? MSYS_PATH.exec(quoted);
  if (!meant) return undefined;
  return {
    message: "Git Bash took the ID for a path, since it starts with a slash, and put its own folder before it.",
    fix: "Put MSYS_NO_PATHCONV=1 before the command (in MSYS2: MSYS2_ARG_CONV_EXCL='*'), or use PowerShell or an import block. Quotes do not help.",
    suggestedId: meant.input === id ? meant[1] : undefined,
  };
}

/** Go's words for text that is no number or UUID. They are about the ID only where they quote it, or a part of it. */
function notNumeric(
  { id }: LogEvent,
  _context: LogContext,
  [, value = ""]: readonly (string | undefined)[],
): Problem | undefined {
  if (!id?.includes(value)) return undefined;
  return {
    message: `The provider wants a number ${value === id ? "as the" : "in a part of the"} ID, and got other text.`,
    fix: "Use the object's numeric ID, from the service's API or the URL of its page, in place of its name.",
  };
}

/** The refusal of an ID, by the type's own grammar or in words that many providers use. */
export const idFormatLogs: readonly LogSignature[] = [
  { explain: (event) => event.block === undefined && changedByGitBash(event) },
  { behind: ["core/non-existent-object", "core/provider-crash", "core/provider-bug"], explain: refusedByGrammar },
  {
    text: /strconv\.(?:Atoi|ParseU?[Ii]nt): parsing "([^"]{1,400})": invalid syntax/,
    fallback: true,
    explain: notNumeric,
  },
  {
    text: /the segment "([A-Za-z.]{1,80})" to be "([A-Za-z.]{1,80})"/,
    fallback: true,
    explain: (_event, _context, [, given = "", wanted = ""]) => ({
      message: `The ID has "${given}" where the provider wants "${wanted}".`,
      fix:
        given.toLowerCase() === wanted.toLowerCase()
          ? `Write "${wanted}": the provider minds the case, although the cloud does not.`
          : "Use the ID of an object of this resource type.",
    }),
  },
  {
    text: /ID was missing the [`'"]?(\w{1,80})[`'"]? element/,
    fallback: true,
    explain: (_event, _context, [, segment = ""]) => ({
      message: `The ID lacks the segment "${segment}", in exactly that case.`,
    }),
  },
  {
    text: /ID contained more segments than required|the number of segments didn't match/,
    fallback: true,
    explain: () => ({
      message: "The ID has other segments than those of this type's IDs, as that of another kind of object has.",
    }),
  },
  {
    text: REFUSAL,
    fallback: true,
    explain(event, context) {
      // The cloud's own API uses these words about other values.
      if (/status ?code|api error/i.test(event.text)) return undefined;
      const refusal = { message: "The provider refused the ID for its form.", fix: formAdvice(context) };
      return refusedByGrammar(event, context) ?? { ...refusal, likely: event.expectedForm === undefined };
    },
  },
  {
    kinds: ["error"],
    fallback: true,
    explain: (event, context) => event.block === undefined && refusedByGrammar(event, context),
  },
];
