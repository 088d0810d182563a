import type { ProviderDeclaration } from "@tfcustoms/core";
import { types } from "./declare-type.js";
import { nameOfRepository } from "./ids/names-for-ids.js";
import { readOwner } from "./scopes.js";

/** What is known of the GitHub provider. `hashicorp/github` is its old address, which still serves new releases. */
export const provider: ProviderDeclaration = {
  sources: ["integrations/github", "hashicorp/github", "opentofu/github"],
  ...types,
  searchArguments: ["name", "*_name", "*_id"],
  publicSettings: ["owner", "organization", "base_url"],
  harmlessSettings: [
    "write_delay_ms",
    "read_delay_ms",
    "retry_delay_ms",
    "max_retries",
    "retryable_errors",
    "parallel_requests",
    "max_per_page",
  ],
  tagArguments: ["topics"],
  uniqueAttributes: ["node_id"],
  credentials: { settings: ["token", "app_auth.pem_file"], env: ["GITHUB_TOKEN", "GITHUB_APP_PEM_FILE"] },
  givens: { "github.owner": /^[\w-]+$/ },
  scopes: { owner: { read: readOwner } },
  data: { github_repository: { id: nameOfRepository, name: nameOfRepository } },
};
