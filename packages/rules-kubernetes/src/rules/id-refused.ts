import { defineRule, type LogSignature } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

const wants = (text: RegExp, form: string): LogSignature => ({
  text,
  explain: (_event, { target }) => ({
    message: `The provider refused the ID, which must be ${form}.`,
    suggestedId: target?.builtId,
  }),
});

/** The providers' own words for an ID that they cannot split. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  summary: "The Kubernetes or Helm provider refused the form of the ID",
  reportAs: "core/id-format",
  why: "An object in a namespace is imported by namespace/name, one of the whole cluster by its name, and a manifest by key=value pairs.",
  fix: "Run `tfcustoms id ADDRESS` for the ID that follows from the configuration.",
  links: [sourcePath("kubernetes/structures.go")],
  example: `import {
  to = kubernetes_config_map_v1.settings
  id = "settings"
}`,
  logs: [
    wants(
      /invalid resource name "[^"]{0,400}": \[may not contain '\/'\]/,
      "the name alone, since this kind of object has no namespace",
    ),
    wants(
      /could not parse ID: "[^"]{0,400}"\. ID (?:must contain apiVersion|must be in key=value|contained unknown key)/,
      "apiVersion=…,kind=…,namespace=…,name=…, without the namespace for an object of the whole cluster",
    ),
  ],
});
