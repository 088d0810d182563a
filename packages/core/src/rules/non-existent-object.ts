import { valueOf } from "../model/fact.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";

function notFound({ id }: LogEvent, { declaration, target, graph }: LogContext): Problem {
  // The ID of a type that no pack knows may be a secret.
  const named = id !== undefined && declaration?.id ? `the ID ${JSON.stringify(id)}` : "that ID";
  const scopes = Object.keys(target?.provider.declaration?.scopes ?? {}).flatMap((name) => {
    const value = target && valueOf(target.provider.scope(name));
    return value === undefined ? [] : `${name} ${value}`;
  });
  const where = target && scopes.length > 0 ? ` ${target.provider.name} is set to ${scopes.join(", ")}.` : "";
  const hint =
    graph || !declaration
      ? ""
      : " Run explain beside the configuration, to tell a wrong place or ID from an object that is gone.";
  // Without a pack, nothing has checked the ID's form.
  const fix = declaration?.id
    ? undefined
    : "Compare the ID with the Import section of the type's documentation: a name in place of an ID, or a missing part, ends here too. Then look the object up with the provider's own credentials.";
  return { message: `The provider found no object with ${named}.${where}${hint}`, fix };
}

/** The engine's words for an object that was not found, and those that many providers use. */
const logs: readonly LogSignature[] = [
  {
    text: /Cannot import non-existent remote object|detected a resource with this ID doesn't exist/,
    fallback: true,
    explain: notFound,
  },
  {
    text: /returned no resources|missing an identifier during ImportResourceState|nil entry in ImportState results/,
    fallback: true,
    explain: (event, context) => ({ ...notFound(event, context), likely: true }),
  },
  {
    text: /couldn't find resource|NotFound|NoSuch[A-Z]|\b404\b|\b[Nn]ot [Ff]ound\b|[Cc]ould not (?:find|be found)|does(?: not|n't) exist/,
    fallback: true,
    explain: (event, context) =>
      event.block === undefined &&
      event.kind === "error" &&
      (event.action === "import" || (event.address === undefined && context.mentions("Preparing import"))) && {
        ...notFound(event, context),
        message:
          "Something that the provider asked for during the import was not found. The log does not show whether that is the object itself.",
        likely: true,
      },
  },
];

/** The provider found no object with the ID. Only a log shows it. */
export const nonExistentObject = defineRule({
  name: "non-existent-object",
  severity: "error",
  summary: "The provider found no object with this ID",
  why: "The provider looked where its configuration points, and found nothing. It says the same of an object that is gone, a wrong ID, and a wrong region, account or project.",
  fix: "Look the object up with the provider's own credentials. If it does not exist, remove the import, and the next apply creates it.",
  logs,
  inRuns: { isSymptom: true },
});
