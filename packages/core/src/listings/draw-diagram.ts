import { formatAddress } from "../address/address.js";
import { parseAddress, parseEndpoint } from "../address/parse-address.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { ProviderConfig } from "../model/provider-config.js";
import { VERDICTS, worst, type Finding, type ImportEntry, type Report, type Verdict } from "../report/report.js";
import { groupBy } from "../source/group-by.js";

/** A box. `id` is made up, and safe in any diagram language. */
export interface DiagramNode {
  readonly id: string;
  readonly kind: "module" | "provider" | "import" | "cause" | "fault";
  readonly lines: readonly string[];
  readonly verdict: Verdict;
}

/** An arrow. One on the path to a fault has that fault's verdict. */
export interface DiagramEdge {
  readonly from: string;
  readonly to: string;
  /** `manages` leads from a provider configuration to an import; the others follow containment or cause. */
  readonly kind: "contains" | "manages" | "causes";
  readonly verdict: Verdict;
}

/** Modules, provider configurations and imports. */
export interface Diagram {
  readonly nodes: readonly DiagramNode[];
  readonly edges: readonly DiagramEdge[];
}

class Drawing {
  readonly nodes = new Map<string, DiagramNode>();
  readonly edges = new Map<string, DiagramEdge>();

  node(kind: DiagramNode["kind"], key: string, lines: readonly string[], verdict: Verdict = "clear"): string {
    const earlier = this.nodes.get(`${kind} ${key}`);
    const id = earlier?.id ?? `n${this.nodes.size}`;
    this.nodes.set(`${kind} ${key}`, { id, kind, lines, verdict: worst([verdict, earlier?.verdict ?? "clear"]) });
    return id;
  }

  edge(from: string, to: string, kind: DiagramEdge["kind"], verdict: Verdict = "clear"): void {
    const earlier = this.edges.get(`${from} ${to}`)?.verdict ?? "clear";
    this.edges.set(`${from} ${to}`, { from, to, kind, verdict: worst([verdict, earlier]) });
  }

  /** A module instance with those above it. */
  module(address: string, verdict: Verdict = "clear"): string {
    const steps = address === "" ? [] : (parseEndpoint(address)?.module ?? []);
    let above = this.node("module", "", ["root module"]);
    steps.forEach((step, index) => {
      const id = this.node("module", formatAddress({ module: steps.slice(0, index + 1) }), [
        formatAddress({ module: [step] }),
      ]);
      this.edge(above, id, "contains", verdict);
      above = id;
    });
    return above;
  }

  provider(provider: ProviderConfig, verdict?: Verdict): string {
    const places = Object.keys(provider.declaration?.scopes ?? {}).flatMap((name) => valueOf(provider.get(name)) ?? []);
    return this.node("provider", provider.address, [`provider ${provider.name}`, ...places], verdict);
  }

  /** A fault, and the references that lead to its cause. */
  fault({ rule, severity, chain = [], file, line }: Finding, key: string): string {
    const verdict = VERDICTS[severity];
    const id = this.node(
      "fault",
      `${rule} ${key}`,
      [`${verdict}: ${rule}`, ...(file === undefined ? [] : [`${file}:${line ?? 1}`])],
      verdict,
    );
    let next = id;
    for (const { text } of chain.filter((step) => step.isReference)) {
      const cause = this.node("cause", text, [text], verdict);
      this.edge(next, cause, "causes", verdict);
      next = cause;
    }
    return id;
  }
}

/** Draws a checked graph. The clear imports of one resource share a box, so that the faults stand out. */
export function drawDiagram(graph: Graph, report: Report): Diagram {
  const drawing = new Drawing();
  for (const { address } of graph.modules()) drawing.module(address);
  const providers = new Map(graph.providers().map((provider) => [provider.address, provider]));
  for (const provider of providers.values()) {
    drawing.edge(
      drawing.module(/^(.*)\.provider[.[]/s.exec(provider.address)?.[1] ?? ""),
      drawing.provider(provider),
      "contains",
    );
  }
  const faults = groupBy(report.findings, ({ severity, address = "" }) => (severity === "info" ? undefined : address));
  const withoutKey = ({ address }: ImportEntry): string => {
    const parsed = parseAddress(address);
    return !parsed || faults.has(address)
      ? address
      : formatAddress({ module: parsed.module, resource: { ...parsed.resource, key: undefined } });
  };

  for (const [key, [first, ...others]] of groupBy(report.imports, withoutKey)) {
    const own = faults.get(first.address) ?? [];
    faults.delete(first.address);
    const verdict = worst(own.map(({ severity }) => VERDICTS[severity]));
    const module = formatAddress({ module: parseAddress(first.address)?.module ?? [] });
    const label = (others.length > 0 ? key : first.address).slice(module === "" ? 0 : module.length + 1);
    const id = drawing.node(
      "import",
      key,
      [label, others.length > 0 ? `${others.length + 1} imports` : (first.id ?? "ID not shown")],
      verdict,
    );
    drawing.edge(drawing.module(module, verdict), id, "contains", verdict);
    const provider = providers.get(first.provider ?? "");
    const blame = worst(own.flatMap(({ concerns, severity }) => (concerns === "provider" ? VERDICTS[severity] : [])));
    if (provider) drawing.edge(drawing.provider(provider, blame), id, "manages", blame);
    for (const finding of own) drawing.edge(id, drawing.fault(finding, key), "causes", VERDICTS[finding.severity]);
  }
  [...faults.values()].flat().forEach((finding, index) => {
    drawing.edge(drawing.module(""), drawing.fault(finding, String(index)), "causes", VERDICTS[finding.severity]);
  });
  // With nothing to import, the picture shows which configurations each module uses.
  for (const { module, provider } of report.imports.length === 0 ? graph.resources() : []) {
    if (module !== "") drawing.edge(drawing.provider(provider), drawing.module(module), "manages");
  }
  return { nodes: [...drawing.nodes.values()], edges: [...drawing.edges.values()] };
}
