import { defineRule, type LogSignature } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

const refusal = (text: RegExp, message: string): LogSignature => ({
  text,
  explain({ action = "import" }, { target, declaration }) {
    if (action !== "import") return undefined;
    const [form] = declaration?.id?.forms ?? [];
    return { message: form ? `${message} The full form is ${form}.` : message, suggestedId: target?.builtId };
  },
});

const NO_FORM = "The ID fits none of this type's forms.";

/** The provider's own words for an ID that it cannot read. Group 1 is the ID, where they have it. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  summary: "The Google provider refused the form of the ID",
  reportAs: "core/id-format",
  why: "Each importer matches the ID against a list of forms. From provider 5.0.0 most must match all of it, so a self link no longer passes.",
  fix: "Run `tfcustoms id ADDRESS` for the ID that follows from the configuration.",
  links: [sourcePath("tpgresource/import.go")],
  example: `resource "google_compute_address" "nat" {
  name = "nat"
}

import {
  to = google_compute_address.nat
  id = "projects/acme-prod/addresses/nat"
}`,
  logs: [
    refusal(/[Ii]mport (?:id|ID) "([^"]{0,2048})" doesn't match any of the accepted formats/, NO_FORM),
    refusal(
      /Wrong number of parts to (?:Member|Binding|AuditConfig) id \[([^\]]{0,2048})\]/,
      "An IAM resource's ID is its parent object, its role and its member, with spaces between. The id in state, with slashes, is no import ID.",
    ),
    refusal(
      /Error importing project "(\d{1,30})", please use project_id/,
      "A project is imported by its ID, and not by its number.",
    ),
    refusal(/Saw (\S{1,2048}) when the (?:name|org|parent) is expected to/, NO_FORM),
    refusal(
      /(?:Unexpected import id|Could not (?:split project|extract location) from name|error validating import name): ([^\s,]{1,2048})/,
      NO_FORM,
    ),
    refusal(
      /(?:unable to parse logging (?:sink|exclusion) id|[Uu]nexpected format of ID) \(?"?([^\s")]{1,2048})/,
      NO_FORM,
    ),
    refusal(/Failed to parse service networking connection id, value: (\S{1,2048})/, NO_FORM),
    refusal(/invalid storage notification ID format, expected '[^']{1,80}', got '([^']{0,2048})'/, NO_FORM),
    refusal(/(?:Error parsing resource ID|regional disk expected:) (\S{1,2048})/, NO_FORM),
    refusal(
      /Invalid (?:\w{1,40} )?id format(?:,|\.| for)|[Ii]nvalid (?:[a-z]{1,12} [a-z]{1,12} )?specifier\. Expecting|name does not fit the format|import did not match the regex|Error parsing (?:network peering import format|parent name|binding name)|Invalid (?:tag )?binding name format|invalid import format for|env is expected to have apiName|appears to be an integer, but|Logging (?:parent|resource) type \S{1,200} is not valid|Error importing logging exclusion/,
      NO_FORM,
    ),
  ],
});
