import { disk } from "@tfcustoms/core/node";
import { describe, expect, test } from "vitest";
import { explain, FIXTURES } from "./fixtures.js";

/** By rule, the scenarios whose main cause it is. `scenario engine` is an exception for one engine. */
const CAUSES: Record<string, string[]> = {
  "core/address": ["backslashes", "bare-type", "data-address", "eaten-quotes"],
  "core/already-exists": ["aws-exists"],
  "core/already-managed": ["managed"],
  "core/command-line": ["late-flag", "provider-flag"],
  "core/duplicate-target": ["duplicate"],
  "core/expression": ["invalid-index", "missing-file", "validation"],
  "core/generated-config": ["generate-exists"],
  "core/id-format": ["aws-anonymous", "aws-debug", "google-format"],
  "core/id-unknown": ["id-empty", "id-null", "id-sensitive", "id-unknown"],
  "core/identity": ["aws-identity", "aws-identity-sensitive", "identity"],
  "core/import-block": [
    ...["block-data", "block-provider", "child-block", "for-each-self", "id-absent", "id-and-identity"],
    ...["id-list", "variable-key"],
  ],
  "core/init-required": ["no-init", "no-module-init"],
  "core/non-existent-object": ["aws-absent"],
  "core/not-importable": ["aws-no-importer", "no-importer", "no-importer-null"],
  "core/provider-missing": ["alias-missing", "alias-not-passed", "map-missing", "provider-for-each"],
  "core/provider-scope": ["aws-region"],
  "core/provider-unknown-value": ["provider-unknown"],
  "core/replace-after-import": ["replace", "replace-json"],
  "core/syntax": ["syntax", "unclosed"],
  "core/target-key": ["block-key-kind", "block-no-key", "block-wrong-key", "wrong-key"],
  "core/target-missing": [
    ...["block-no-module", "block-no-resource", "generate-key", "generate-module", "move-source", "no-module"],
    "no-resource",
  ],
  "core/target-unknown-expansion": ["count-unknown", "for-each-unknown"],
  "core/unsupported-feature": [
    ...["block-for-each", "no-blocks", "required-version", "identity terraform@1.9.8"],
    ...["id-sensitive terraform@1.5.7", "id-unknown terraform@1.5.7", "provider-for-each terraform@1.15.5"],
  ],
  "core/variable-missing": ["variable"],
};

/** What the log says alone, where it takes the configuration to know better. */
const FROM_LOG_ALONE: Record<string, string> = {
  "aws-region terraform@1.15.5": "core/non-existent-object",
  "block-data opentofu@1.11.5": "core/target-missing",
};

const ruleOf = (name: string): string | undefined => Object.keys(CAUSES).find((rule) => CAUSES[rule]?.includes(name));

describe.each(FIXTURES)("$scenario on $engine", ({ scenario, engine, directory, log }) => {
  const name = `${scenario} ${engine}`;
  const rule = ruleOf(name) ?? ruleOf(scenario);
  // The engine passed over the fault, and only the configuration shows it.
  const isSilent = !/Error|Usage|panic|import command|destroy the imported|"replace"|^\s*Import successful/.test(
    log.replace(/\S\[\d+m/g, ""),
  );

  test("beside its configuration", () => {
    const { failed, findings, unrecognised, failures } = explain(log, disk(directory), engine);
    expect(findings[0]?.rule).toBe(rule);
    expect({ failed, unrecognised, failures }).toEqual({ failed: rule !== undefined, unrecognised: [], failures: [] });
  });

  test("from an empty folder", () => {
    const { failed, findings, unrecognised } = explain(log);
    expect(findings[0]?.rule).toBe(isSilent ? undefined : (FROM_LOG_ALONE[name] ?? rule));
    expect({ failed, unrecognised }).toEqual({ failed: !isSilent, unrecognised: [] });
  });
});
