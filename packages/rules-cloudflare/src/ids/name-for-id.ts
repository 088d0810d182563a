import { holds, type IdProblem, type Subject } from "@tfcustoms/core";

const BY_HEX_ID = new Set(["cloudflare_zone", "cloudflare_dns_record", "cloudflare_record"]);

/** People know a zone or a record by its name, and the API knows it only by 32 hexadecimal digits. */
export function nameForId(id: string, subject: Subject | undefined): IdProblem | undefined {
  const last = id.slice(id.lastIndexOf("/") + 1);
  if (!subject || !BY_HEX_ID.has(subject.type) || /^[\da-f]*$/.test(last)) return undefined;
  const isName = ["name", "zone"].some((argument) => holds(subject.get(argument), (name) => name === last));
  if (!isName) return undefined;
  return {
    severity: "warning",
    message: `The ID has the object's name where Cloudflare wants the ID that it assigned.`,
  };
}
