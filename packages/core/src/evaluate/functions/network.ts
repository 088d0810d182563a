import { truncate } from "../../value/big-float.js";
import { exactOf, isWhole } from "../../value/number.js";
import { BOOL, listOf, NUMBER, STRING } from "../../value/type.js";
import type { Value } from "../../value/value.js";
import { COST, spend } from "../budget.js";
import {
  beyondUs,
  define,
  fail,
  integer,
  listOfStrings,
  number,
  parameter,
  repeated,
  text,
  type Family,
  type Site,
} from "./define.js";
import { formatIpAddress, isMapped, parseNetwork, sizeOf, type Network } from "./ip-address.js";

/** Functions on blocks of IP addresses. */
export function networkFunctions(): Family {
  const network = parameter(STRING, (value, site) => {
    const given = text.read([value], site);
    spend(site.scope.host, COST.error, site.at);
    return (given.includes("/") ? parseNetwork(given) : undefined) ?? fail(site, "the prefix is not in CIDR notation");
  });
  const index = parameter(NUMBER, (value, site) => {
    const given = number.read([value], site);
    return isWhole(given) ? truncate(exactOf(given)) : fail(site, "a whole number is required");
  });
  return {
    cidrhost: define([network, index], STRING, cidrhost),
    cidrnetmask: define([network], STRING, (block, site) =>
      block.bits === 32 ? formatIpAddress(2n ** 32n - sizeOf(block), 32) : fail(site, "IPv6 has no netmasks"),
    ),
    cidrsubnet: define([network, integer, index], STRING, cidrsubnet),
    cidrsubnets: define([network, repeated(integer)], listOf(STRING), (...args) => listOfStrings(cidrsubnets(...args))),
    cidrcontains: define([network, text], BOOL, cidrcontains),
  };
}

const NONSENSE = "the engine accepts these arguments, but its result is no meaningful address";

const formatNetwork = ({ base, length, bits }: Network): string => `${formatIpAddress(base, bits)}/${length}`;

function cidrhost(block: Network, host: bigint, site: Site): Value | string {
  if (isMapped(block.base)) return beyondUs(site, STRING, NONSENSE);
  const size = sizeOf(block);
  if (host >= size || host < -size) fail(site, "the block has no host of that number");
  return formatIpAddress(block.base + (host < 0n ? size + host : host), block.bits);
}

function narrowed({ bits, length }: Network, more: number, site: Site): Pick<Network, "bits" | "length"> {
  if (length + more > bits) fail(site, "the prefix cannot be extended by that many bits");
  return { bits, length: length + more };
}

function cidrsubnet(block: Network, more: number, index: bigint, site: Site): Value | string {
  if (more < 0 || index < 0n || isMapped(block.base)) return beyondUs(site, STRING, NONSENSE);
  const subnet = narrowed(block, more, site);
  if (index >= 1n << BigInt(more)) fail(site, "the block has no subnet of that number");
  return formatNetwork({ ...subnet, base: block.base + index * sizeOf(subnet) });
}

function cidrsubnets(block: Network, extensions: number[], site: Site): string[] {
  let free = block.base;
  return extensions.map((more) => {
    if (more < 1 || more > 32) fail(site, "each prefix must be extended by 1 to 32 bits");
    const subnet = narrowed(block, more, site);
    const size = sizeOf(subnet);
    const base = ((free + size - 1n) / size) * size;
    free = base + size;
    return free > block.base + sizeOf(block)
      ? fail(site, "the subnets do not fit")
      : formatNetwork({ ...subnet, base });
  });
}

function cidrcontains(block: Network, other: string, site: Site): boolean {
  const inner = parseNetwork(other) ?? fail(site, "the second argument is neither an address nor a prefix");
  if (inner.bits !== block.bits) fail(site, "the address families differ");
  return inner.length >= block.length && inner.base - (inner.base % sizeOf(block)) === block.base;
}
