import { argument } from "../config/body.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Value } from "../value/value.js";

/** The value of an argument that the engine keeps for itself. `count` and `for_each` see no instance of their own. */
export function metaArgument({ set, body }: ResourceInstance, name: string): Value | undefined {
  const expression = name === "count" || name === "for_each" ? argument(set.config.block, name) : undefined;
  return expression ? set.module.run.attempt(expression, set.module) : body.value(name);
}
