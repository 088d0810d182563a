import { expect, test } from "vitest";
import { explain, logOf } from "./fixtures.js";

const began = (address: string, id: string): string => `${address}: Importing from ID "${id}"...\n\n`;
const STAMP = "2026-03-12T09:41:07.120Z";

/** Wordings that no engine at hand prints, written from public reports and from the engines' source. */
test.each<[string, string, string, string?]>([
  [
    "0.11's list of errors",
    "Error importing: 1 error(s) occurred:\n\n* aws_iam_user.ci (import id: ci): 1 error(s) occurred:\n\n* import aws_iam_user.ci result: ci: import aws_iam_user.ci (id: ci): Terraform detected a resource with this ID doesn't\nexist. Please verify the ID is correct.",
    "core/non-existent-object",
    "aws_iam_user.ci",
  ],
  [
    "0.11's collision",
    "Error importing: 1 error(s) occurred:\n\n* Can't import aws_vpc.main, would collide with an existing resource.",
    "core/already-managed",
    "aws_vpc.main",
  ],
  [
    "0.11's missing importer",
    "Error: aws_x_y.a (import id: a): import aws_x_y.a (id: a): resource aws_x_y doesn't support import",
    "core/not-importable",
    "aws_x_y.a",
  ],
  ["0.11's default provider", 'Error: provider.aws: "region": required field is not set', "core/provider-ignored"],
  [
    "0.11's module variable",
    "Error: module.a.provider.aws: 1:3: unknown variable accessed: var.region in:\n\n${var.region}",
    "core/provider-unknown-value",
  ],
  ["0.11's variable", "Error: Required variable not set: region", "core/variable-missing"],
  ["a prompt", "var.region\n  The region.\n\n  Enter a value: ", "core/variable-missing"],
  ["zsh", "zsh: no matches found: aws_iam_user.bot[ci]", "core/address", 'aws_iam_user.bot["ci"]'],
  [
    "a workspace's version",
    "Error: Incompatible Terraform version\n\nThe local Terraform version (1.5.7) does not meet the version requirements",
    "core/remote-execution",
  ],
  [
    "a lock",
    "Error: Error acquiring the state lock\n\nError message: resource temporarily unavailable\nLock Info:\n  ID: 1",
    "core/state-locked",
  ],
  [
    "a plugin that vanished",
    "Error: Plugin did not respond\n\nThe plugin encountered an error.",
    "core/provider-crash",
  ],
  [
    "a panic within a debug log",
    `${began("acme_db.a", "a")}${["panic: runtime error: index out of range [1] with length 1", "", "goroutine 7 [running]:", "github.com/acme/terraform-provider-acme/acme.importDb(0xc0001, 0x1)"].map((line) => `${STAMP} [DEBUG] plugin.terraform-provider-acme_v1.2.3: ${line}\n`).join("")}\nError: rpc error: code = Unavailable desc = transport is closing\n`,
    "core/provider-crash",
    "acme_db.a",
  ],
  [
    "a debug log without the output",
    `${STAMP} [ERROR] vertex "aws_iam_user.bot[\\"ci\\"] (import id \\"ci\\")" error: Cannot import non-existent remote object\n`,
    "core/non-existent-object",
    'aws_iam_user.bot["ci"]',
  ],
  [
    "a debug log in JSON",
    JSON.stringify({
      "@level": "error",
      "@message": 'vertex "aws_vpc.a (import id \\"vpc-0a1b2c3d\\")" error: Cannot import non-existent remote object',
    }),
    "core/non-existent-object",
    "aws_vpc.a",
  ],
  [
    "another provider's refusal",
    `${began("acme_db.a", "a")}Error: parsing Resource ID "a": ID was missing the \`servers\` element`,
    "core/id-format",
    "acme_db.a",
  ],
  [
    "an ARN for a name",
    `${began("aws_iam_role.a", "arn:aws:iam::123456789012:role/a")}Error: Cannot import non-existent remote object`,
    "core/id-format",
    "aws_iam_role.a",
  ],
  [
    "another provider's conflict",
    "acme_db.a: Creating...\n\nError: 409 Conflict: the database already exists\n\n  with acme_db.a,",
    "core/already-exists",
    "acme_db.a",
  ],
  [
    "a bucket of one's own",
    "google_storage_bucket.a: Creating...\n\nError: googleapi: Error 409: Your previous request to create the named bucket succeeded and you already own it., conflict",
    "core/already-exists",
    "google_storage_bucket.a",
  ],
  [
    "a missing permission",
    `${began("google_compute_network.a", "a")}Error: googleapi: Error 403: Required 'compute.networks.get' permission for 'projects/p', forbidden`,
    "google/credentials",
    "google_compute_network.a",
  ],
  [
    "an import to a stray key, and the next plan",
    `${began('acme_db.a["x"]', "a")}Import successful!\n\n  # acme_db.a["x"] will be destroyed\n  # (because key ["x"] is not in for_each map)\n\nPlan: 0 to add, 0 to change, 1 to destroy.`,
    "core/target-key",
    'acme_db.a["x"]',
  ],
  [
    "one object imported and destroyed",
    "acme_db.new: Preparing import... [id=a]\nacme_db.old: Refreshing state... [id=a]\n\n  # acme_db.new will be imported\n  # acme_db.old will be destroyed\n\nPlan: 1 to import, 0 to add, 0 to change, 1 to destroy.",
    "core/replace-after-import",
    "acme_db.new",
  ],
  [
    "an error within a sentence",
    "It ends with `Error: Resource already managed by OpenTofu` each time.",
    "core/already-managed",
  ],
  [
    "a log that lost its line breaks",
    logOf("aws-absent").replaceAll("\n", " "),
    "core/non-existent-object",
    "aws_iam_user.ci",
  ],
])("%s", (_name, log, rule, address) => {
  const { failed, findings, unrecognised } = explain(log);
  expect([findings[0]?.rule, findings[0]?.address]).toEqual([rule, address]);
  expect({ failed, unrecognised }).toEqual({ failed: true, unrecognised: [] });
});

test.each([
  [
    "a plan that quotes an error",
    '  # acme_alarm.a will be created\n  + resource "acme_alarm" "a" {\n      + text = "Error: disk full"\n      + body = <<-EOT\n            Error: panic: at the disco\n        EOT\n    }\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n',
  ],
  [
    "a replacement that is no import",
    "  # acme_db.a must be replaced\n      ~ name = 1 -> 2 # forces replacement\n\nPlan: 1 to add, 0 to change, 1 to destroy.\n",
  ],
  ["a sentence about errors", "Mind any Error: line in what follows.\n"],
  [
    "a prompt that was answered",
    `var.region\n  Enter a value: north\n\n${began("acme_db.a", "a")}Import successful!\n`,
  ],
  [
    "a debug log's harmless errors",
    `${STAMP} [ERROR] AttachSchemaTransformer: No provider config schema available\n${STAMP} [DEBUG] provider: body:\nError: NoSuchBucketPolicy\n${STAMP} [DEBUG] done\n${began("acme_db.a", "a")}Import successful!\n`,
  ],
  [
    "a remote workspace's warning",
    `Warning: Value for var.key unavailable\n\n${began("acme_db.a", "a")}Import successful!\n`,
  ],
])("%s is no failure", (_name, log) => {
  expect(explain(log)).toMatchObject({ failed: false, findings: [], unrecognised: [] });
});

test("each command of a script gets its own error", () => {
  const failing = (name: string): string =>
    `${began(`aws_iam_role_policy.${name}`, name)}Error: role_policy id must be of the form <role name>:<policy name>\n\n`;
  const { findings } = explain(`${failing("a")}${began("acme_db.ok", "a")}Import successful!\n${failing("b")}`);
  expect(findings.map(({ address }) => address)).toEqual(["aws_iam_role_policy.a", "aws_iam_role_policy.b"]);
});

test("a wrapper's word of failure counts, although the error itself is missing", () => {
  expect(explain("##[error]Process completed with exit code 1.")).toMatchObject({ failed: true, unrecognised: [] });
});
