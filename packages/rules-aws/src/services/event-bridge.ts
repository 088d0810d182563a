import {
  concat,
  defineId,
  derive,
  type Fact,
  type IdGrammar,
  type IdPart,
  known,
  type Subject,
  valueOf,
} from "@tfcustoms/core";
import { fill } from "../parts/place.js";
import { defaulting, nameAfter } from "../parts/spelling.js";
import type { Service } from "./service.js";

/** Only a bus's ARN and a partner's bus may hold slashes. */
const BUS = /arn:[\w-]+:events:[\w-]+:\d{12}:event-bus\/[\w./-]+|aws\.partner\/[\w.-]+\/[\w./-]+|[^/]+/;

const bus = (): IdPart => ({ ...defaulting("event_bus_name", "default"), pattern: BUS });
const generated = (argument: string): IdPart => ({ from: (subject) => subject.attribute(argument) });

/** An ID that names no bus means the default one. */
function onDefaultBus(grammar: IdGrammar): IdGrammar {
  return {
    ...grammar,
    parse(id) {
      const parts = grammar.parse(id);
      return parts && { event_bus_name: "default", ...parts };
    },
  };
}

/** On the default bus the ID is the name alone, as `id` in state is: the import keeps it as `id`, which others refer to. */
function namedOnBus(name: string, part: IdPart): IdGrammar {
  const forms: string[] = [`{event_bus_name}/{${name}}`, `{${name}}`];
  const grammar = defineId(forms, { parts: { event_bus_name: bus(), [name]: { ...part, pattern: /[^/]+/ } } });
  const build: IdGrammar["build"] = (read) =>
    valueOf(read("event_bus_name")) === "default" ? read(name) : grammar.build(read);
  return onDefaultBus({ ...grammar, build });
}

function ruleArn(rule: Subject): Fact {
  const busName = nameAfter(":event-bus/", rule.get("event_bus_name"));
  const folder =
    busName.kind === "absent" ? known("") : derive(busName, (name) => known(name === "default" ? "" : `${name}/`));
  return concat(fill("arn:{partition}:events:{region}:{account}:rule/", rule), folder, rule.attribute("name"));
}

/** Notes on EventBridge. */
export const eventBridge: Service = {
  aws_cloudwatch_event_rule: () => ({
    id: namedOnBus("name", generated("name")),
    attributes: {
      event_bus_name: "default",
      arn: ruleArn,
      id(rule) {
        const busName = rule.get("event_bus_name");
        const onDefault = busName.kind === "absent" || (busName.kind === "known" && busName.value === "default");
        return onDefault ? rule.get("name") : concat(busName, "/", rule.get("name"));
      },
    },
  }),
  aws_cloudwatch_event_permission: () => ({ id: namedOnBus("statement_id", {}) }),
  aws_cloudwatch_event_target: () => ({
    attributes: { event_bus_name: "default" },
    id: onDefaultBus(
      defineId(["{event_bus_name}/{rule}/{target_id}"], {
        alsoAccepts: ["{rule}/{target_id}"],
        parts: { event_bus_name: bus(), target_id: generated("target_id") },
      }),
    ),
  }),
};
