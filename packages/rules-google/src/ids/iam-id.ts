import {
  concat,
  firstSet,
  type IdGrammar,
  type IdPart,
  type IdParts,
  type IdProblem,
  type Subject,
} from "@tfcustoms/core";

/** The fields that follow the parent object in each kind of IAM resource's ID. */
const FIELDS = {
  policy: [],
  audit_config: ["service"],
  binding: ["role"],
  member: ["role", "member"],
} satisfies Record<string, string[]>;

/** The end of an IAM type's name. */
export type IamKind = keyof typeof FIELDS;

const TITLE = "condition_title";

const PARTS: Record<string, IdPart> = {
  service: { pattern: /\S+/ },
  role: { pattern: /\S+/ },
  member: { pattern: /\S+/, same: (a, b) => a.toLowerCase() === b.toLowerCase() },
};

/** The `id` in state, or the same with commas: parent, role and perhaps a member. */
const JOINED = /^(\S+?)[/,]((?:(?:projects|organizations)\/[^/]+\/)?roles\/[\w.-]+)(?:[/,](\S+))?$/;
/** That pattern takes quadratic time, and no real ID is longer. */
const LONGEST_JOINED = 1024;

function validateJoined(id: string, kind: IamKind, subject: Subject | undefined): IdProblem | undefined {
  if (id.length > LONGEST_JOINED) return undefined;
  const [, parent, role, member] = JOINED.exec(id) ?? [];
  if (!parent || !role) return undefined;
  // What follows a member after a slash is a condition. Only a principal's URL has slashes of its own.
  const isMemberAlone = member !== undefined && (member.includes("://") || !/[/,]/.test(member));
  const isWhole =
    (kind === "member" ? isMemberAlone : member === undefined) &&
    (subject?.get("condition.title").kind ?? "absent") === "absent";
  return {
    severity: "error",
    message: "The parts of an IAM resource's import ID are separated by spaces. Only its id in state has slashes.",
    correctedId: isWhole ? [parent, role, member].join(" ").trim() : undefined,
  };
}

function validateFields({ role, member }: IdParts): IdProblem | undefined {
  if (role !== undefined && !role.includes("roles/")) {
    return {
      severity: "warning",
      message: `The provider takes "${role}" for the role, and a role's name has "roles/" in it.`,
    };
  }
  if (member === undefined || member.includes(":") || member.startsWith("all")) return undefined;
  return {
    severity: "warning",
    message: `The provider takes "${member}" for the member, which needs its kind, as in "user:".`,
  };
}

/** White space ends the parent's ID, so none of its parts can hold any. */
function withoutSpaces(parts: IdGrammar["parts"]): IdGrammar["parts"] {
  const narrow = (pattern = /.+/): RegExp =>
    new RegExp(pattern.source.replaceAll("[^", "[^\\s").replace(/\.(?=[+*])/g, "\\S"));
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [name, { ...part, pattern: narrow(part?.pattern) }]),
  );
}

/** The ID of an IAM resource: that of its parent object, then more fields, with white space between. */
export function iamId(parent: IdGrammar, kind: IamKind): IdGrammar {
  const fields: readonly string[] = FIELDS[kind];
  const takesTitle = fields.includes("role");
  const split = (id: string): string[] => (kind === "policy" ? [id] : id.trim().split(/\s+/));
  const tail = fields.map((name) => ` {${name}}`).join("");
  const title: IdPart = { pattern: /\S+/, argument: "condition.title", requiredIfSet: kind === "member" };
  const own = {
    ...Object.fromEntries(fields.map((name) => [name, PARTS[name]])),
    ...(takesTitle && { [TITLE]: title }),
  };

  function parse(id: string): IdParts | undefined {
    const [first = "", ...values] = split(id);
    const rest = values.slice(fields.length).join(" ");
    const parts = values.length >= fields.length && (takesTitle || rest === "") ? parent.parse(first) : undefined;
    return (
      parts && {
        ...parts,
        ...Object.fromEntries(fields.map((name, at) => [name, values[at]])),
        ...(rest && { [TITLE]: rest }),
      }
    );
  }

  return {
    forms: [
      ...(takesTitle ? [`${parent.forms[0] ?? ""}${tail} {${TITLE}}`] : []),
      ...parent.forms.map((form) => form + tail),
    ],
    parts: { ...withoutSpaces(parent.parts), ...own },
    parse,
    part: (name, subject) =>
      name in own ? subject.get(name === TITLE ? "condition.title" : name) : parent.part(name, subject),
    build(part, subject) {
      const id = concat(parent.build(part, subject), ...fields.flatMap((name) => [" ", part(name)]));
      return takesTitle ? firstSet(concat(id, " ", part(TITLE)), id) : id;
    },
    validate(id, subject) {
      const [first = "", ...values] = split(id);
      if (kind === "policy" && /\s/.test(id)) {
        return { severity: "error", message: "A policy's ID is its parent object alone, with no role or member." };
      }
      if (values.length < fields.length) return validateJoined(id, kind, subject);
      if (kind !== "policy" && first.endsWith(",")) {
        const message = "The provider splits an IAM resource's ID at spaces, and takes a comma for part of a name.";
        return { severity: "error", message };
      }
      const problem = parent.validate?.(first, subject);
      const correctedId = problem?.correctedId && [problem.correctedId, ...values].join(" ");
      return problem ? { ...problem, correctedId } : validateFields(parse(id) ?? {});
    },
  };
}
