import type { LogContext, LogEvent } from "../../model/log-event.js";
import type { LogSignature, Problems } from "../../pack/rule.js";

function formAdvice({ declaration }: LogContext): string | undefined {
  const [form] = declaration?.id?.forms ?? [];
  return form && `Write it as ${form}; \`tfcustoms id ADDRESS\` builds it.`;
}

/** Without the configuration there is no check, but the log has the type and the ID. */
function refusedByGrammar({ id, type = "", action }: LogEvent, context: LogContext): Problems {
  const grammar = context.declaration?.id;
  if (!grammar || id === undefined || action !== "import" || context.target) return undefined;
  const objection = grammar.object?.(id);
  const isRefused = grammar.parse(id) === undefined;
  if (!isRefused && objection?.severity !== "error") return undefined;
  const message = objection?.message ?? `${JSON.stringify(id)} fits no form of the IDs of ${type}.`;
  return { message, fix: formAdvice(context), suggestedId: objection?.respelt, likely: true };
}

/** The refusal of an ID, by the type's own grammar or in words that many providers use. */
export const idFormatLogs: readonly LogSignature[] = [
  { behind: ["core/non-existent-object", "core/provider-crash"], explain: refusedByGrammar },
  {
    text: /(?:unexpected|invalid|wrong|incorrect|malformed|bad)(?: \w{1,16}){0,3} (?:id|identifier|format)\b|\b(?:id|identifier)(?: \S{1,400})? (?:must|should) (?:be|have|contain)|(?:error |cannot |could not |unable to |failed to )pars(?:e|ing)(?: \w{1,16}){0,3} id\b|ID was missing the|expected(?: \w{1,16}){0,3} (?:id|identifier) (?:in|of|with|to)\b|parsing segment "/i,
    fallback: true,
    explain: (event, context) =>
      event.block === undefined &&
      (event.action ?? "import") === "import" &&
      !/status ?code|api error/i.test(event.text) &&
      (refusedByGrammar(event, context) || {
        message: "The provider refused the ID for its form.",
        fix: formAdvice(context),
        suggestedId: context.target?.builtId,
        likely: true,
      }),
  },
  {
    fallback: true,
    kinds: ["error"],
    explain: (event, context) => event.block === undefined && refusedByGrammar(event, context),
  },
];
