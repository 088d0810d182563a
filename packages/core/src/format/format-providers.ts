import type { ManagedEntry, ProviderEntry, ProvidersReport } from "../listings/list-providers.js";
import { groupBy } from "../source/group-by.js";
import { counted } from "../source/wording.js";
import { Page, placeOf, type TerminalOptions } from "./page.js";
import { describeBasis } from "./summary.js";
import { writeChain, writeUnchecked } from "./terminal-findings.js";

const MOST_ROUTES = 20;
const MOST_BLOCKS = 12;

function writeSettings(page: Page, { settings, origins, otherSettings, unknownAtImport }: ProviderEntry): void {
  for (const [name, value] of Object.entries(settings)) {
    const origin = (origins[name] ?? []).map(
      (step, index, all) => ` ← ${step.text}${index === all.length - 1 && step.file ? ` (${placeOf(step)})` : ""}`,
    );
    page.line(`  ${name} = `, [JSON.stringify(value), "green"], [origin.join(""), "dim"]);
  }
  if (otherSettings.length > 0) page.paragraph("  also sets ", otherSettings.join(", "));
  for (const { setting, via, because, chain } of unknownAtImport) {
    const ways = via.map((each) => (each === "command" ? "the import command" : "import blocks")).join(" and ");
    page.paragraph("  ! ", `${setting} is unknown to ${ways}: ${because}.`, "yellow");
    writeChain(page, "    ", chain);
  }
}

/** The resource blocks under each way of reaching the provider, with their numbers of instances. */
function writeResources(page: Page, resources: readonly ManagedEntry[]): void {
  const routeOf = ({ chain }: ManagedEntry): string =>
    chain
      .slice(1, -1)
      .map(({ text }) => text)
      .join("; ");
  const routes = [...groupBy(resources, routeOf)];
  for (const [route, entries] of routes.slice(0, MOST_ROUTES)) {
    if (route !== "") page.paragraph("  ↳ ", route, "dim");
    const blocks = [...groupBy(entries, ({ address }) => address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "[*]"))];
    const indent = route === "" ? "  " : "    ";
    for (const [block, [first, ...others]] of blocks.slice(0, MOST_BLOCKS)) {
      if (others.length === 0) page.line(indent, first.address);
      else page.line(indent, block, [`  ${others.length + 1} instances`, "dim"]);
    }
    if (blocks.length > MOST_BLOCKS) page.line([`${indent}… and ${blocks.length - MOST_BLOCKS} more`, "dim"]);
  }
  if (routes.length > MOST_ROUTES)
    page.line([`  … and ${routes.length - MOST_ROUTES} more modules; name one, or use --format json.`, "dim"]);
  const placeText = ({ overrides }: ManagedEntry): string | undefined =>
    overrides &&
    Object.entries(overrides)
      .map(([name, value]) => `${name} ${value}`)
      .join(", ");
  for (const [place, [first, ...others]] of groupBy(resources, placeText)) {
    page.line(
      "  ",
      [place, "yellow"],
      ` by its own argument: ${first.address}${others.length > 0 ? ` and ${others.length} more` : ""}`,
    );
  }
}

/** Who manages what, where and why, for a terminal. */
export function formatProviders(report: ProvidersReport, options?: TerminalOptions): string {
  const page = new Page(options);
  const managed = groupBy(report.resources, ({ provider }) => provider);
  for (const provider of report.providers) {
    const resources = managed.get(provider.address) ?? [];
    page.gap();
    page.line(
      [provider.name, "bold"],
      "  ",
      [placeOf(provider) || "implied", "cyan"],
      `  ${counted(resources.length, "resource")}`,
    );
    writeSettings(page, provider);
    const [only] = report.resources.length === 1 ? resources : [];
    if (only) {
      page.line(`  ${only.address}`);
      writeChain(page, "    ", only.chain);
    }
    if (!only || only.overrides) writeResources(page, resources);
  }
  writeUnchecked(page, report.unchecked);
  page.gap();
  for (const basis of report.basis) page.paragraph("", describeBasis(basis), "dim");
  page.line(
    `${counted(report.resources.length, "resource")} under ${counted(report.providers.length, "provider configuration")}.`,
  );
  return page.toString();
}
