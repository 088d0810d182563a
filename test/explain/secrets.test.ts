import { formatExplanation, formatGithub, formatJson, formatMarkdown, formatSarif, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { explain, logOf } from "./fixtures.js";
import { LINE_SHAPES, TEXT_SHAPES } from "./shapes.js";

const STAMP = "2026-03-12T09:41:07.120Z";
const box = (...lines: string[]): string => `╷\n${lines.map((line) => `│ ${line}\n`).join("")}╵\n`;
const NOT_FOUND = box("Error: Cannot import non-existent remote object");

function outputs(log: string | Uint8Array, files: Record<string, string> = {}): string {
  const explanation = explain(log, memory(files));
  expect(explanation.failed).toBe(true);
  const formats = [formatExplanation, formatJson, formatSarif, formatGithub, formatMarkdown];
  return formats.map((format) => format(explanation)).join("\n");
}

const PLACES: Record<string, (secret: string) => string> = {
  "a debug log's request": (secret) =>
    `${STAMP} [DEBUG] provider: request:\nPOST /token HTTP/1.1\nAuthorization: Bearer ${secret}\n\n{"client_secret":"${secret}"}\n${NOT_FOUND}`,
  "a request straight after an error": (secret) => `Error: boom\n${STAMP} [DEBUG] provider: request:\n${secret}\n`,
  "the command's -var": (secret) =>
    `$ terraform import -var key=${secret} -var='a=${secret}' acme_db.a a -var=b=${secret}\nThe import command expects two arguments.\n`,
  "an answer to a prompt": (secret) => `var.key\n  Enter a value: ${secret}\n\n${NOT_FOUND}`,
  "quoted source": (secret) =>
    box(
      "Error: Odd thing",
      "",
      '  on main.tf line 3, in provider "acme":',
      `   3:   pin = ${secret}`,
      "    ├────",
      `    │ var.pin is ${secret}`,
      "",
      "It is odd.",
    ),
  "a validation's own message": (secret) => box("Error: Invalid value for variable", "", `The ${secret} is too long.`),
  "a script's output": (secret) =>
    box("Error: local-exec provisioner error", "", `Error running command login ${secret}`),
  "an unknown heading": (secret) => box(`Error: login failed with token ${secret}`),
  "a setting with a short name": (secret) => box(`Error: login failed with DB_PASS ${secret} and dbPass=${secret}`),
  "a quoted value": (secret) =>
    box(`Error: refused "${secret}"`, "", `The value '${secret}' is bad: {"pin": "${secret}"}`),
  "a URL": (secret) => box(`Error: Get https://me:${secret}@acme.example/?access_token=${secret}: timeout`),
  "a header in an error that a pack quotes": (secret) =>
    box(
      `Error: fatal error: role created with errors and failed to be deleted: {"token":"${secret}"} Authorization: Bearer ${secret}. delete error: 404`,
    ),
  "a diagnostic in JSON": (secret) =>
    JSON.stringify({
      "@level": "error",
      "@message": "Error: Odd",
      diagnostic: {
        summary: "Odd",
        detail: `password=${secret}`,
        snippet: { code: `pin = "${secret}"`, values: [{ statement: secret }] },
      },
    }),
  "a plan's values": (secret) =>
    `  # acme_db.a must be replaced\n  # Warning: this will destroy the imported resource\n      ~ pin = "${secret}" -> "${secret}" # forces replacement\n`,
  "a panic's message": (secret) =>
    `panic: bad pin ${secret}\n\ngoroutine 1 [running]:\ngithub.com/a/terraform-provider-acme/acme.read(0x1)\n`,
  "an ID that is a password": (secret) =>
    `random_password.a: Importing from ID "${secret}"...\n${box(`Error: ${secret} will not do`)}${NOT_FOUND}`,
};

test.each(Object.entries(PLACES))("a secret in %s reaches no output", (_name, logWith) => {
  for (const secret of ["MARKER-s3cr3t", "markerword"]) expect(outputs(logWith(secret))).not.toMatch(/marker/i);
});

test.each(["SuperMarkerValue", "super-marker", "MARKERVALUE", "marker123", "mysecretmarker"])(
  "%s is no plain word",
  (secret) => {
    expect(outputs(box(`Error: the server said ${secret} and left`))).not.toMatch(/marker/i);
  },
);

test("a real validation error shows no value, in any shape", () => {
  for (const shape of Object.values({ ...LINE_SHAPES, ...TEXT_SHAPES })) {
    expect(outputs(shape(logOf("validation")))).not.toMatch(/MARKER|s3cr3t/);
  }
});

test("an ID that the configuration keeps secret is masked in a pack's message", () => {
  const main = `variable "id" {\n  sensitive = true\n  default = "MARKER/x/y"\n}\nresource "aws_route" "a" {}\nimport {\n  to = aws_route.a\n  id = var.id\n}\n`;
  const error = box('Error: unexpected format of ID ("MARKER/x/y"), expected ROUTETABLEID_DESTINATION');
  for (const log of [error, `aws_route.a: Preparing import... [id=MARKER/x/y]\n${error}`]) {
    expect(outputs(log, { "main.tf": main })).not.toContain("MARKER");
  }
});

test("a log cannot drive the terminal or forge an annotation", () => {
  const text = outputs(`aws_vpc.a["\x07\x9b2J ##[error]x"]: Importing from ID "\x9b2J\\n::error::x"...\n${NOT_FOUND}`);
  const shown = text.slice(0, text.indexOf("{"));
  expect(shown).not.toMatch(/[^\P{Cc}\n]|^\s*::|##\[/mu);
});
