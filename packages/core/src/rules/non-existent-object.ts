import { defineRule } from "../pack/rule.js";
import { nonExistentObjectLogs } from "./logs/non-existent-object.js";

/** The provider found no object with the ID. Only a log shows it. */
export const nonExistentObject = defineRule({
  name: "non-existent-object",
  severity: "error",
  why: "The provider looked where its configuration points, and found nothing. It says the same of an object that is gone, a wrong ID, and a wrong region, account or project.",
  fix: "Look the object up with the provider's own credentials. If it does not exist, remove the import, and the next apply creates it.",
  logs: nonExistentObjectLogs,
});
