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
import type { Service } from "@tfcustoms/core/kit";
import { defaulting, nameAfter } from "../ids/part-values.js";
import { fill } from "../ids/place.js";
import type { AwsNotes } from "./type-notes.js";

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
export const eventBridge: Service<AwsNotes> = {
  aws_cloudwatch_event_rule: () => ({
    grammar: namedOnBus("name", generated("name")),
    templates: { event_bus_name: "default" },
    attributes: {
      arn: ruleArn,
      id(rule) {
        const busName = rule.get("event_bus_name");
        const onDefault = busName.kind === "absent" || (busName.kind === "known" && busName.value === "default");
        return onDefault ? rule.get("name") : concat(busName, "/", rule.get("name"));
      },
    },
  }),
  aws_cloudwatch_event_permission: () => ({ grammar: namedOnBus("statement_id", {}) }),
  aws_cloudwatch_event_target: () => ({
    templates: { event_bus_name: "default" },
    grammar: onDefaultBus(
      defineId(["{event_bus_name}/{rule}/{target_id}"], {
        alsoAccepts: ["{rule}/{target_id}"],
        parts: { event_bus_name: bus(), target_id: generated("target_id") },
      }),
    ),
  }),
};
