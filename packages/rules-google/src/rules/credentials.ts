import { defineRule, type Graph, holds, type LogSignature, type Problems, type ProviderConfig } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";
import { issue, sourcePath } from "../links.js";

const SETTINGS = ["credentials", "access_token"];
const LOG_IN =
  "Run `gcloud auth application-default login` (`gcloud auth login` does not renew these), or set GOOGLE_APPLICATION_CREDENTIALS.";
const RUNS_LOCALLY =
  "`terraform import` always runs on this machine, without a remote workspace's environment variables; an import block (Terraform 1.5+) runs in the workspace.";

const importingProviders = (graph: Graph): Set<string> =>
  new Set(graph.imports().map(({ provider }) => provider.address));

function faultsOf(provider: ProviderConfig): Problems {
  if (SETTINGS.every((name) => holds(provider.get(name), (value) => value !== ""))) {
    return {
      message: `${provider.name} sets both credentials and access_token, which the provider refuses.`,
      fix: "Keep one of them.",
      at: provider.at("access_token"),
    };
  }
  const empty = SETTINGS.find((name) => holds(provider.get(name), (value) => value === ""));
  const refusing = provider.version.meets(">= 5.0.0");
  if (empty === undefined || refusing === "none") return undefined;
  return {
    message: `${provider.name} sets ${empty} to an empty string, which provider 5.0.0 and later refuse.`,
    fix: "Use null for a credential that is not set.",
    severity: refusing === "all" ? "error" : "info",
    at: provider.at(empty),
    links: [issue(15968)],
  };
}

const refusedToken: LogSignature = {
  text: /invalid_grant|invalid_rapt|oauth2: cannot fetch token|auth: cannot fetch token/,
  explain(event, context) {
    if (/Invalid JWT Signature|account not found/i.test(event.text)) {
      return {
        message: "Google refused the service account's key: it was deleted, or its account was.",
        fix: "Create a new key, or log in another way.",
      };
    }
    const usedDefault = context.mentions("Authenticating using DefaultClient");
    const whose = usedDefault
      ? "The provider had no credentials of its own, so it used this machine's application default credentials, and Google refused those."
      : "Google refused the credentials that the provider found on this machine.";
    return {
      message: `${whose} They have probably expired or been revoked. The import ID is not at fault.`,
      fix: `${LOG_IN} ${RUNS_LOCALLY}`,
    };
  },
};

/** The provider cannot log in to Google. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  summary: "Google credentials are missing or refused",
  why:
    "The provider takes the first of: its block's access_token or credentials, GOOGLE_OAUTH_ACCESS_TOKEN, GOOGLE_CREDENTIALS, " +
    "and the application default credentials of the machine that it runs on.",
  fix: LOG_IN,
  links: [issue(12395), sourcePath("transport/config.go")],
  example: `provider "google" {
  credentials  = "key.json"
  access_token = "a-token"
}

resource "google_pubsub_topic" "orders" {
  name = "orders"
}

import {
  to = google_pubsub_topic.orders
  id = "projects/acme-prod/topics/orders"
}`,
  provider: (provider, graph) => graph.memo(importingProviders).has(provider.address) && faultsOf(provider),
  logs: [
    refusedToken,
    says(
      /could not find default credentials|Attempted to load application default credentials|No credentials loaded/,
      "The provider found no credentials: none in its block, none in the environment, and no application default credentials.",
      `${LOG_IN} ${RUNS_LOCALLY}`,
    ),
    says(
      /JSON credentials (?:in .{0,20})?are not valid|unable to parse credentials/,
      "credentials is neither a key in JSON nor the path of one. A path to a missing file gives this error too.",
      "Check credentials and GOOGLE_CREDENTIALS. A relative path starts from the folder that Terraform runs in.",
    ),
    says(
      /(?:credentials|access_token) was set to ``/,
      "A credential in the provider block is an empty string, which provider 5.0.0 and later refuse.",
      "Use null for a credential that is not set.",
    ),
    says(
      // The word "conflicts" stands where a value would, and is masked.
      /"(?:credentials|access_token)"(?:: \S{1,20} with | cannot be specified when ")(?:credentials|access_token)/,
      "The provider block sets both credentials and access_token.",
      "Keep one of them.",
    ),
    says(
      /Request had invalid authentication credentials|ACCESS_TOKEN_EXPIRED/,
      "Google refused the access token. One given as access_token or GOOGLE_OAUTH_ACCESS_TOKEN lasts an hour, and is not renewed.",
      "Get a new one with `gcloud auth print-access-token`, or unset it to use application default credentials.",
    ),
    says(
      /iam\.serviceAccounts\.getAccessToken/,
      "The provider's own identity may not impersonate the service account.",
      "Give that identity roles/iam.serviceAccountTokenCreator on the service account.",
    ),
    {
      text: /Error 403: (?:Required '([a-z]{1,40}\.[\w.]{1,120})' permission|Permission '([a-z]{1,40}\.[\w.]{1,120})' denied)/,
      explain: (_event, _context, [, required, denied]) => ({
        message: `The provider's identity lacks ${required ?? denied ?? ""}. Google says the same of some objects that do not exist.`,
        fix: "Check the ID and its project, then give the identity a role with that permission.",
      }),
      fallback: true,
    },
    says(
      /requires a quota project|authenticated using end user credentials/,
      "This API wants a project to bill when it is called with a person's credentials.",
      "Set user_project_override = true and billing_project in the provider block.",
    ),
  ],
});
