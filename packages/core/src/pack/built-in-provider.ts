import { defineId } from "../id/define-id.js";
import type { ProviderDeclaration } from "../model/provider-declaration.js";

/** The source address of the provider that is part of the engine. */
export const BUILT_IN_SOURCE = "terraform.io/builtin/terraform";

/** `terraform_data` takes any ID, and nothing stands behind it. */
export const builtInProvider: ProviderDeclaration = {
  sources: ["builtin/terraform"],
  type: (name) =>
    name === "terraform_data"
      ? {
          id: defineId(["{id}"], { parts: { id: { assigned: true, pattern: /.*/ } } }),
          identity: false,
          logical: true,
          unread: [{ argument: "triggers_replace" }],
        }
      : undefined,
};
