import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

/** An import to an address that state holds. */
export const alreadyManagedLogs: readonly LogSignature[] = [
  says(
    /^Resource already managed by|Can't import \S.{0,1000}?, would collide/,
    "State holds an object at this address already.",
    "If it is the object that you meant, there is nothing to do. Otherwise run `terraform state rm` on the address first.",
  ),
];
