import { defineRule } from "@tfcustoms/core";
import { isRegion, splitRegion } from "../ids/region.js";
import { page } from "../links.js";
import { services } from "../services/all-services.js";
import { history } from "../table/history.js";

/** A setting of a whole region, imported by a word that the provider takes as the region. */
export const regionAsId = defineRule({
  name: "region-as-id",
  severity: "error",
  summary: "The type's import ID is the region",
  why: "A region has one object of this type, and since version 6 its import ID is that region. Some pages still show the ID `default`, which the provider then calls as if it were a region.",
  fix: "Use the region as the ID.",
  links: [page("aws_ebs_snapshot_block_public_access")],
  example: `provider "aws" {
  region = "eu-west-1"
}

resource "aws_ebs_snapshot_block_public_access" "this" {
  state = "block-all-sharing"
}

import {
  to = aws_ebs_snapshot_block_public_access.this
  id = "default"
}
`,
  affects: { provider: ">= 6.0.0" },
  import(target) {
    const { resource, provider, id } = target;
    if (id.kind !== "known" || resource.declaration?.id?.forms[0] !== "{region}") return undefined;
    const word = splitRegion(id.value).bare;
    const version = provider.version.exact ?? history.newest;
    const rows = history.around(resource.type, version, services.notesOn(resource.type, version).changedIn);
    if (isRegion(word) || !rows.every(({ followsId }) => followsId)) return undefined;
    return {
      message: `The provider takes "${word}" as the region to ask.`,
      suggestedId: target.builtId,
      isSameObject: true,
      at: target.idAt,
    };
  },
});
