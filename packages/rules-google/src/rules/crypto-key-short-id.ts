import { defineRule, type Fact, holds } from "@tfcustoms/core";
import { issue } from "../links.js";

const isShort = (id: Fact): boolean => holds(id, (text) => !text.startsWith("projects/"));

/** An old provider keeps a key's short import ID as its `id`. */
export const cryptoKeyShortId = defineRule({
  name: "crypto-key-short-id",
  severity: "warning",
  summary: "An old provider keeps a key's short ID in state",
  types: ["google_kms_crypto_key"],
  affects: { provider: "< 4.31.0" },
  why: "Before 4.31.0 the import keeps the ID as it was typed. Whatever refers to the key's id then sees a change, which often forces replacement.",
  fix: "Import the key by its full resource name.",
  links: [issue(12164)],
  example: `resource "google_kms_crypto_key" "disks" {
  key_ring = "projects/acme-prod/locations/europe/keyRings/main"
  name     = "disks"
}

import {
  to = google_kms_crypto_key.disks
  id = "acme-prod/europe/main/disks"
}`,
  import: ({ id, parts, builtId }) =>
    parts !== undefined &&
    isShort(id) && {
      message: "The key's id will stay in this short form, and not be its resource name.",
      suggestedId: builtId,
    },
  stateObject: (object) =>
    isShort(object.get("id")) && {
      message: "An earlier import left the key's id in a short form, which is not its resource name.",
      fix: "Remove the key from state, and import it by its full resource name.",
    },
});
