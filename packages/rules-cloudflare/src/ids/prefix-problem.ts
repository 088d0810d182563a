import { holds, type IdGrammar, type IdParts, type IdProblem, type Subject } from "@tfcustoms/core";

/** An object lies in an account or in a zone. */
const LEVELS = ["account", "zone"] as const;
type Level = (typeof LEVELS)[number];

/** The same ID as each kind of form would have it: bare, as in version 4, and as in version 5. */
function respelt(grammar: IdGrammar, level: Level, rest: string): string | undefined {
  return [rest, `${level}/${rest}`, `${level}s/${rest}`].find((each) => {
    const place = grammar.parse(each)?.[`${level}_id`];
    return place !== undefined && place === rest.split("/", 1)[0];
  });
}

/** An ID whose first word, such as `zones/`, is missing, superfluous or that of the other major version. */
function wrongPrefix(grammar: IdGrammar, id: string, subject?: Subject): IdProblem | undefined {
  const [first = "", ...others] = id.split("/");
  const named = LEVELS.find((level) => first === level || first === `${level}s`);
  const level = named ?? LEVELS.find((each) => subject && holds(subject.get(`${each}_id`), (place) => place === first));
  const correctedId = level && respelt(grammar, level, named ? others.join("/") : id);
  if (correctedId === undefined || correctedId === id) return undefined;
  const forms = grammar.forms.join(" or ");
  return {
    severity: "error",
    message: `The ID has the wrong prefix: this release of the provider takes ${forms}.`,
    correctedId,
  };
}

function wrongPlace(grammar: IdGrammar, parts: IdParts, subject?: Subject): IdProblem | undefined {
  if (parts.zone_id?.includes(".")) {
    return {
      severity: "error",
      message: `The ID has the domain ${parts.zone_id} where the zone's ID belongs, which is 32 hexadecimal digits.`,
    };
  }
  const named = LEVELS.find((level) => parts[`${level}_id`] !== undefined);
  const other = LEVELS.find((level) => level !== named);
  if (!subject || !named || !other) return undefined;
  const place = parts[`${named}_id`];
  const isPlaceOf = (level: Level): boolean => holds(subject.get(`${level}_id`), (own) => own === place);
  if (isPlaceOf(other) && !isPlaceOf(named)) {
    return {
      severity: "error",
      message: `The ID has the resource's ${other}_id where the importer reads the ID of the ${named}.`,
    };
  }
  if (!(`${other}_id` in grammar.parts)) return undefined;
  if (subject.get(`${named}_id`).kind !== "absent" || subject.get(`${other}_id`).kind !== "known") return undefined;
  return {
    severity: "warning",
    message: `The ID is that of an object in the ${named}, and the resource sets ${other}_id.`,
  };
}

/** Finds what is wrong with the account or the zone at the start of an ID. */
export const prefixProblem = (grammar: IdGrammar, id: string, subject?: Subject): IdProblem | undefined =>
  wrongPrefix(grammar, id, subject) ?? wrongPlace(grammar, grammar.parse(id) ?? {}, subject);
