/** How a region is spelt. */
export const REGION = /^[a-z]{2,4}(?:-[a-z]+){1,2}-\d{1,2}$/;

/** Whether the text is spelt as a region is. */
export const isRegion = (text: string): boolean => REGION.test(text);

/** An import ID without its `@region`, and that region. */
export function splitRegion(id: string): { readonly bare: string; readonly region: string | undefined } {
  // Few IDs have one, and the search from the end is much the slower.
  const at = id.includes("@") ? id.lastIndexOf("@") : -1;
  const region = at < 0 ? undefined : id.slice(at + 1);
  return region && isRegion(region) ? { bare: id.slice(0, at), region } : { bare: id, region: undefined };
}

/** A group of regions with its own ARNs and host names. */
export interface Partition {
  readonly name: string;
  readonly dnsSuffix: string;
}

const STANDARD: Partition = { name: "aws", dnsSuffix: "amazonaws.com" };
/** The others, by how their regions begin. */
const PARTITIONS: Readonly<Record<string, Partition>> = {
  cn: { name: "aws-cn", dnsSuffix: "amazonaws.com.cn" },
  "us-gov": { name: "aws-us-gov", dnsSuffix: "amazonaws.com" },
  "us-iso": { name: "aws-iso", dnsSuffix: "c2s.ic.gov" },
  "us-isob": { name: "aws-iso-b", dnsSuffix: "sc2s.sgov.gov" },
  "eu-isoe": { name: "aws-iso-e", dnsSuffix: "cloud.adc-e.uk" },
  "us-isof": { name: "aws-iso-f", dnsSuffix: "csp.hci.ic.gov" },
  eusc: { name: "aws-eusc", dnsSuffix: "amazonaws.eu" },
};
const BEGINNING = /^(?:cn|us-gov|us-iso[bf]?|eu-isoe|eusc)(?=-)/;

/** The partition that a region belongs to. */
export const partitionOf = (region: string): Partition => PARTITIONS[BEGINNING.exec(region)?.[0] ?? ""] ?? STANDARD;

const GLOBAL_SERVICE =
  /^aws_(iam|route53(?!_resolver)|route53domains|cloudfront|cloudfrontkeyvaluestore|organizations|account|budgets|ce|globalaccelerator|networkmanager|shield|waf)_/;

/** Whether a type's service has one set of objects in an account, whatever the provider's region. */
export const isGlobal = (type: string): boolean => GLOBAL_SERVICE.test(type);
