const GROUPS = 8;

const groupsIn = (text: string): string[] =>
  text
    .split(":")
    .filter(Boolean)
    .map((group) => group.replace(/^0+(?=.)/, ""));

/** A CIDR block in one spelling. Any other text stays as it is. */
export function plainCidr(cidr: string): string {
  const [address = "", length = ""] = cidr.toLowerCase().split("/");
  if (!address.includes(":")) return cidr;
  const [before = [], after = []] = address.split("::").map(groupsIn);
  const zeros = Array.from({ length: GROUPS - before.length - after.length }, () => "0");
  return `${[...before, ...zeros, ...after].join(":")}/${length}`;
}

/** Whether two texts are equal, or spell one IPv6 block. */
export const sameCidr = (a: string, b: string): boolean => plainCidr(a) === plainCidr(b);
