import { defineRule } from "../pack/rule.js";
import { alreadyExistsLogs } from "./logs/already-exists.js";

/** An apply tried to create an object that is there already. Only a log shows it. */
export const alreadyExists = defineRule({
  name: "already-exists",
  severity: "error",
  why: "The object exists and is not in this state, so the engine tried to create it.",
  fix: "If the object is yours and no other state holds it, import it: `tfcustoms generate ADDRESS` writes the block. Otherwise choose another name.",
  logs: alreadyExistsLogs,
});
