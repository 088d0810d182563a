import type { ProviderDeclaration } from "@tfcustoms/core";
import { types } from "./declare-type.js";
import { history } from "./table/history.js";

/** What is known of the Cloudflare provider. It has no scope of its own: each ID names its account or zone. */
export const provider: ProviderDeclaration = {
  sources: ["cloudflare/cloudflare"],
  ...types,
  // Types come and go within version 5, so one that no recorded release has may have existed between two of them.
  lacksType: (name, version, source) => history.at(name) !== undefined && types.lacksType(name, version, source),
  searchArguments: ["filter", "name", "*_name", "*_id"],
  publicSettings: ["base_url", "api_hostname", "api_base_path"],
  harmlessSettings: [
    "rps",
    "retries",
    "min_backoff",
    "max_backoff",
    "api_client_logging",
    "user_agent_operator_suffix",
  ],
  tagArguments: ["tags"],
  credentials: {
    settings: ["api_token", "api_key", "api_user_service_key"],
    env: ["CLOUDFLARE_API_TOKEN", "CLOUDFLARE_API_KEY", "CLOUDFLARE_API_USER_SERVICE_KEY"],
  },
};
