import { check } from "../check/check.js";
import { decodeModule } from "../config/decode-module.js";
import { parseFile } from "../config/parse-file.js";
import { analyse } from "../analysis/analyse.js";

import type { Inputs } from "../load/inputs.js";
import { known } from "../model/fact.js";
import { compact, type Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { quote } from "../syntax/quote.js";
import { createEngine } from "../version/engine.js";
import { RELEASES } from "../version/traits.js";
import type { IdEntry } from "./id-entry.js";
import { asBlocks, leaveOut, type Writable } from "./write-imports.js";

const FILE = "(generated)";

/**
 * Checks import blocks as if they were a file of the root module, and gives the findings about them. Commands for an
 * engine without blocks are checked as blocks of a later one, since the provider's part is the same.
 */
function checkAsBlocks(inputs: Inputs, written: readonly Writable[]): Finding[] {
  const addresses = new Set(written.map(({ address }) => address));
  const { engine, root } = inputs;
  if (root.module.files.length === 0 || addresses.size === 0) return [];
  const added = decodeModule(
    root.module.directory,
    [parseFile(FILE, asBlocks(written).text, "config")],
    engine.product,
  );
  const { imports, resources } = root.module;
  const nodes = inputs.treeOf({
    ...root.module,
    imports: [...imports, ...added.imports],
    resources: new Map([...resources, ...added.resources]),
  });
  const isOld = !engine.has("importBlocks");
  const judge = isOld ? createEngine(engine.product, RELEASES[engine.product].at(-1) ?? "", engine.source) : engine;
  const analysis = analyse({ ...inputs, engine: judge, root: nodes[0], nodes }, {});
  return check(analysis).findings.filter(({ address }) => (address === undefined ? !isOld : addresses.has(address)));
}

/** Where a rule knows a better spelling of an ID for this configuration, that is taken. Undefined where none does. */
function respell(imports: readonly Writable[], findings: readonly Finding[]): Writable[] | undefined {
  const better = groupBy(findings, ({ edit, address }) => edit && address);
  if (better.size === 0) return undefined;
  return imports.map((each) => {
    const id = better.get(each.address)?.[0].suggestedId;
    return id === undefined ? each : { ...each, id: known(id), written: { expression: quote(id), needs: [] } };
  });
}

/** A second address for an object goes through, and does only harm. */
const isFatal = ({ severity, rule }: Finding): boolean =>
  severity === "error" || (severity === "warning" && rule === "core/duplicate-object");

/** The ID is the built one, or one that an old state proves, so no other is suggested. The blocks have no place yet. */
function forReader(finding: Finding): Finding {
  const { rule, severity, message, address, why, fix, links } = finding;
  return compact(
    finding.file === FILE
      ? { rule, severity, message, address, why, fix, links }
      : { ...finding, suggestedId: undefined },
  );
}

/** Checks imports before they are written, and keeps those that would go through. */
export function verify(
  inputs: Inputs,
  given: readonly Writable[],
): { sound: Writable[]; leftOut: IdEntry[]; findings: Finding[] } {
  const first = checkAsBlocks(inputs, given);
  const respelt = respell(given, first);
  const findings = respelt ? checkAsBlocks(inputs, respelt) : first;
  const fatal = groupBy(findings, (finding) => (isFatal(finding) ? finding.address : undefined));
  const imports = respelt ?? given;
  return {
    sound: imports.filter(({ address }) => !fatal.has(address)),
    leftOut: imports.flatMap((each) => {
      const fault = fatal.get(each.address)?.[0];
      if (!fault) return [];
      // The advice is for an import that is written, and this one is not yet.
      const fix = fault.fix && `${fault.fix} Then run this again.`;
      return leaveOut(each, compact({ who: "nobody", because: `${fault.rule}: ${fault.message}`, fix }));
    }),
    findings: findings.filter(({ address = "" }) => !fatal.has(address)).map(forReader),
  };
}
