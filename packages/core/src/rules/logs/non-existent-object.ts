import { valueOf } from "../../model/fact.js";
import type { LogContext, LogEvent } from "../../model/log-event.js";
import type { LogSignature, Problem } from "../../pack/rule.js";

function notFound({ id }: LogEvent, { declaration, target, graph }: LogContext): Problem {
  // The ID of a type that no pack knows may be a secret.
  const named = id !== undefined && declaration?.id ? `the ID ${JSON.stringify(id)}` : "that ID";
  const scopes = ["region", "account", "project"].flatMap((name) => {
    const value = target && valueOf(target.provider.scope(name));
    return value === undefined ? [] : `${name} ${value}`;
  });
  const where = target ? ` ${target.provider.name} is set to ${scopes.join(", ") || "what its environment says"}.` : "";
  const hint = graph
    ? ""
    : " Run explain beside the configuration, to tell a wrong place or ID from an object that is gone.";
  return { message: `The provider found no object with ${named}.${where}${hint}` };
}

/** The engine's words for an object that was not found, and those that many providers use. */
export const nonExistentObjectLogs: readonly LogSignature[] = [
  {
    text: /Cannot import non-existent remote object|detected a resource with this ID doesn't exist/,
    fallback: true,
    explain: notFound,
  },
  {
    text: /returned no resources|nil entry in ImportState results/,
    fallback: true,
    explain: (event, context) => ({ ...notFound(event, context), likely: true }),
  },
  {
    text: /couldn't find resource|NotFound|NoSuch[A-Z]|\b404\b|\bnot found\b|does(?: not|n't) exist/,
    fallback: true,
    explain: (event, context) =>
      event.block === undefined &&
      event.kind === "error" &&
      (event.action === "import" || (event.address === undefined && context.mentions("Preparing import"))) && {
        ...notFound(event, context),
        likely: true,
      },
  },
];
