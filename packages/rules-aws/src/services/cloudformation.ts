import { defineId, firstSet, type IdGrammar, type IdPart, known, mapFact } from "@tfcustoms/core";
import { nonEmpty, type Service } from "@tfcustoms/core/kit";
import { defaulting, joinedItems, unless } from "../ids/part-values.js";
import { accountOf, regionOf } from "../ids/place.js";
import type { AwsNotes } from "./type-notes.js";

const UNITS = "deployment_targets.organizational_unit_ids";
const CALL_AS: IdPart = { from: (subject) => unless("SELF", subject.get("call_as")), mismatch: "ignored" };

const instanceId = (): IdGrammar =>
  defineId(["{stack_set_name},{target},{target_region},{call_as}", "{stack_set_name},{target},{target_region}"], {
    parts: {
      call_as: CALL_AS,
      // The target is an account, or organizational units between slashes.
      target: {
        from: (instance) =>
          firstSet(joinedItems(instance, UNITS, "/"), nonEmpty(instance.get("account_id")), () => accountOf(instance)),
        mismatch: "ignored",
      },
      target_region: {
        from: (instance) => firstSet(instance.get("stack_set_instance_region"), () => regionOf(instance)),
      },
    },
  });

const instancesId = (): IdGrammar =>
  defineId(["{stack_set_name},{call_as},{kind}"], {
    parts: {
      call_as: { ...defaulting("call_as", "SELF"), pattern: /[^,]*/, mismatch: "ignored" },
      kind: {
        pattern: /[^,]*/,
        from: (instances) =>
          firstSet(
            mapFact(joinedItems(instances, UNITS, "/"), () => "OU"),
            known(""),
          ),
      },
    },
  });

/** Notes on CloudFormation. */
export const cloudFormation: Service<AwsNotes> = {
  aws_cloudformation_stack: () => ({ parts: { name: { same: (inId, name) => inId.includes(`:stack/${name}/`) } } }),
  aws_cloudformation_stack_instances: () => ({ grammar: instancesId() }),
  aws_cloudformation_stack_set: () => ({ parts: { call_as: CALL_AS } }),
  aws_cloudformation_stack_set_instance: () => ({ grammar: instanceId() }),
};
