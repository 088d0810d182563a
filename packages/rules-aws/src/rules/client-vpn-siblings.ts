import { concat, type Fact, type Graph, holds, identityOf, type IdParts, known, type Subject } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";

/** The type of a Client VPN authorization rule. */
export const AUTHORIZATION_RULE = "aws_ec2_client_vpn_authorization_rule";

/** The rules of the configuration and of state, by endpoint and CIDR. */
type Index = Map<string, Subject[]>;

/** Among this many rules for different groups, any rule finds a sibling. Keeping no more keeps the search short. */
const ENOUGH = 3;

const keyOf = (endpoint: Fact, cidr: Fact): string | undefined => identityOf(concat(endpoint, ",", cidr));
const keyOfRule = (rule: Subject): string | undefined =>
  keyOf(rule.get("client_vpn_endpoint_id"), rule.get("target_network_cidr"));

/** The group that a rule is for. Absent in a rule for all groups. */
export const groupOf = (rule: Subject): Fact => nonEmpty(rule.get("access_group_id"));

/** Whether a rule is certainly for all groups. */
export const isForAllGroups = (rule: Subject): boolean =>
  groupOf(rule).kind === "absent" && holds(rule.get("authorize_all_groups"), (value) => value === "true");

function indexRules(graph: Graph): Index {
  const index: Index = new Map();
  // A rule in state that the configuration also has may be on its way to another CIDR, so the configuration speaks for it.
  const stored = graph.stateObjects(AUTHORIZATION_RULE).filter(({ address }) => !graph.resource(address));
  for (const rule of [...graph.resources(AUTHORIZATION_RULE), ...stored]) {
    const key = keyOfRule(rule);
    if (key === undefined) continue;
    const rules = index.get(key) ?? [];
    const isNew = rules.every(
      (other) =>
        identityOf(groupOf(other)) !== identityOf(groupOf(rule)) || isForAllGroups(other) !== isForAllGroups(rule),
    );
    if (isNew && rules.length < ENOUGH) index.set(key, [...rules, rule]);
  }
  return index;
}

/** Another rule on the same endpoint and CIDR, for another group. An import's `parts` settle what is unknown. */
export function siblingOf(rule: Subject, graph: Graph, parts: IdParts = {}): Subject | undefined {
  const { client_vpn_endpoint_id: endpoint, target_network_cidr: cidr } = parts;
  const keys = [keyOfRule(rule), endpoint && cidr && keyOf(known(endpoint), known(cidr))];
  const group = groupOf(rule);
  const differs = (other: Subject): boolean => {
    const theirs = groupOf(other);
    if (group.kind === "absent")
      return theirs.kind !== "absent" && !holds(other.get("authorize_all_groups"), (value) => value === "true");
    return theirs.kind === "absent" || identityOf(theirs) !== identityOf(group);
  };
  const index = graph.memo(indexRules);
  for (const key of keys) {
    const sibling = index.get(key ?? "")?.find((other) => other.address !== rule.address && differs(other));
    if (sibling) return sibling;
  }
  return undefined;
}
