import { holds, type UnreadArgument } from "@tfcustoms/core";
import { issue, page } from "./links.js";
import { NEVER_READ } from "./services/never-read.js";

/** The provider knows a name as made from a prefix by the 26 hexadecimal digits that follow it. */
const isMadeFrom = (name: string, prefix: string): boolean =>
  name.startsWith(prefix) && /^[\da-f]{26}(\.fifo)?$/i.test(name.slice(prefix.length));

function prefixOf(part: string, link: string): UnreadArgument {
  const argument = `${part}_prefix`;
  return {
    argument,
    when: (subject, { [part]: name }) =>
      name !== undefined && holds(subject.get(argument), (prefix) => prefix !== "" && !isMadeFrom(name, prefix)),
    because: `the imported ${part} was not made from this prefix`,
    fix: `Set ${part} to the imported one in place of ${argument}.`,
    link,
  };
}

/** The arguments of a type that make the plan after an import replace it. `parts` are those of its ID. */
export function unreadArguments(type: string, parts: readonly string[], forceNew: readonly string[]): UnreadArgument[] {
  const neverRead = NEVER_READ[type];
  const link = neverRead?.issue === undefined ? page(type) : issue(neverRead.issue);
  const prefixed = parts.filter((part) => forceNew.includes(`${part}_prefix`));
  return [
    ...(neverRead?.arguments ?? []).map((argument) => ({ argument, link })),
    ...prefixed.map((part) => prefixOf(part, page(type))),
  ];
}

/** A note on a force-new argument that is left out, where only the cloud knows whether its default is the truth. */
export const unsetArgument = (argument: string, because: string, link: string): UnreadArgument => ({
  argument,
  when: (subject) => subject.get(argument).kind === "absent",
  severity: "info",
  because,
  fix: `Set ${argument} to what the object has.`,
  link,
});

/** The note for types whose description forces replacement. */
export const unsetDescription = (): UnreadArgument => ({
  ...unsetArgument(
    "description",
    'its default, "Managed by Terraform", is not what an object made by hand has',
    issue(958),
  ),
  default: "Managed by Terraform",
});
