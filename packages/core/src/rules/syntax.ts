import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { syntaxLogs } from "./logs/syntax.js";

/** A file does not parse. */
export const syntax = defineRule({
  name: "syntax",
  severity: "error",
  why: "The engine loads every file of every module before it imports anything, so one that does not parse stops the import, however unrelated it is.",
  fix: "Mend the file.",
  example: `locals {
  20240117 = "EU"
}`,
  graph: (graph) => faultsOf(graph, "syntax"),
  logs: syntaxLogs,
});
