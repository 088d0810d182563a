import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

/** The cluster does not let the provider read the object. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  summary: "The cluster refuses the provider's credentials, or what it asks for",
  concerns: "provider",
  why: "An import reads the object from the cluster, and needs credentials that may do so.",
  fix: "Give the provider a token, a client certificate or an exec block, for a user who may get the object.",
  example: `provider "kubernetes" {
  host = "https://cluster.example.com"
}`,
  logs: [
    says(
      /is forbidden: User "system:anonymous" cannot|the server has asked for the client to provide credentials/,
      "The cluster got no valid credentials. A token that is unknown during the import is not sent, and one from state may have expired.",
    ),
    says(
      /is forbidden: User "(?!system:anonymous")[^"]{1,400}" cannot (?:get|list) resource/,
      "The provider's user may not read this object.",
      "Bind a role that may get it to that user.",
    ),
  ],
});
