const REGION = /^[a-z]{2,4}(?:-[a-z]+){1,2}-\d{1,2}$/;

/** Whether the text is spelt as a region is. */
export const isRegion = (text: string): boolean => REGION.test(text);

/** An import ID without its `@region`, and that region. */
export function splitRegion(id: string): { readonly bare: string; readonly region: string | undefined } {
  const at = id.lastIndexOf("@");
  const region = id.slice(at + 1);
  return at >= 0 && isRegion(region) ? { bare: id.slice(0, at), region } : { bare: id, region: undefined };
}

/** A group of regions with its own ARNs and host names. */
export interface Partition {
  readonly name: string;
  readonly dnsSuffix: string;
}

const PARTITIONS: readonly (readonly [prefix: string, name: string, dnsSuffix: string])[] = [
  ["cn-", "aws-cn", "amazonaws.com.cn"],
  ["us-gov-", "aws-us-gov", "amazonaws.com"],
  ["us-iso-", "aws-iso", "c2s.ic.gov"],
  ["us-isob-", "aws-iso-b", "sc2s.sgov.gov"],
  ["eu-isoe-", "aws-iso-e", "cloud.adc-e.uk"],
  ["us-isof-", "aws-iso-f", "csp.hci.ic.gov"],
  ["eusc-", "aws-eusc", "amazonaws.eu"],
];

/** The partition that a region belongs to. */
export function partitionOf(region: string): Partition {
  const [, name = "aws", dnsSuffix = "amazonaws.com"] = PARTITIONS.find(([prefix]) => region.startsWith(prefix)) ?? [];
  return { name, dnsSuffix };
}
