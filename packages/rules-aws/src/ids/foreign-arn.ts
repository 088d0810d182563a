import { type Subject, valueOf } from "@tfcustoms/core";
import type { Arn } from "./arn.js";
import { accountOf, regionOf } from "./place.js";

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

/** The whole name of the object that an ARN stands for. Undefined where it is not plainly an object of this type. */
export function nameInArn(type: string, { service, resource }: Arn): string | undefined {
  if (service === "s3") return type.startsWith("aws_s3_") && !resource.includes("/") ? resource : undefined;
  const [, kind, name] = /^([\w-]+)[:/](.+)/.exec(resource.replace(/:\*$/, "")) ?? [];
  if (kind === undefined || !lettersOf(type).includes(lettersOf(kind))) return undefined;
  // The path of an IAM object is no part of its name.
  return service === "iam" ? name?.split("/").at(-1) : name;
}

/** Where an ARN is known to lie elsewhere than the subject, a sentence that says so. Its name alone finds a namesake. */
export function elsewhere({ region, account }: Arn, subject: Subject | undefined): string | undefined {
  if (!subject) return undefined;
  const places = [
    ["region", region, valueOf(regionOf(subject))],
    ["account", account, valueOf(accountOf(subject))],
  ] as const;
  const place = places.find(([, inArn, own]) => inArn !== "" && own !== undefined && own !== inArn);
  if (!place) return undefined;
  const [name, inArn, own = ""] = place;
  return `The ARN is in ${name} ${inArn}, and the resource in ${own}: either may be the mistake.`;
}
