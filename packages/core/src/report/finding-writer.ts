import { replaceValue } from "../edit/edit-expression.js";
import type { TextEdit } from "../edit/text-edit.js";
import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Link } from "../model/provider-config.js";
import { summaryOf, type Problem, type Rule, type Severity } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { maskCredentialsInId } from "../source/secret-words.js";
import { locate, sourceText, type Span } from "../source/span.js";
import { findingEdits } from "./finding-edits.js";
import { Framer } from "./frame.js";
import { compact, type Finding, type ChainStep } from "./report.js";

/** A link of a chain as plain data. */
export function stepOf({ text, at, isReference }: Link): ChainStep {
  const place = at && locate(at);
  return compact({ text, file: place?.file, line: place?.line, isReference });
}

/** The expressions that a frame may show as they are: addresses, IDs that are not secret, and public settings. */
function publicSpans(graph: Graph | undefined): Set<Span | undefined> {
  const spans = new Set<Span | undefined>();
  for (const { toAt, idAt, id, identity } of graph?.requests() ?? []) {
    spans.add(toAt);
    if (id.kind === "known" || identity.kind === "known") spans.add(idAt);
  }
  for (const { idAt, id, identity } of graph?.requests() ?? [])
    if (id.kind === "secret" || identity.kind === "secret") spans.delete(idAt);
  for (const provider of graph?.providers() ?? []) {
    for (const path of provider.declaration?.publicSettings ?? [])
      if (provider.get(path).kind === "known") spans.add(provider.at(path));
  }
  return spans;
}

/** The edit that puts an ID in place of a quoted literal on one line. */
function respelling(at: Span, id: string): TextEdit | undefined {
  if (!("kind" in at) || at.kind !== "literal" || !/^"[^\n]*"$/.test(sourceText(at))) return undefined;
  // In a generated file, a literal may be what Terragrunt made of an interpolation.
  if (/(?<!\$)\$\{/.test(sourceText(at))) return undefined;
  // Or it may stand within another string, with its quotes escaped.
  if (sourceText(at).endsWith('\\"')) return undefined;
  const [edit] = replaceValue(at, id);
  return edit;
}

const instancesByBlock = (graph: Graph): Map<Span, unknown[]> =>
  groupBy(graph.resources(), ({ declaredAt }) => declaredAt);

/** Turns problems into findings. It is the one place where source text enters a report, and is masked. */
export class FindingWriter {
  private readonly framer = new Framer();
  private readonly isPublic: () => Set<Span | undefined>;

  constructor(private readonly graph: Graph | undefined) {
    this.isPublic = once(() => publicSpans(graph));
  }

  write(id: string, rule: Rule, severity: Severity, problem: Problem): Finding {
    const { at, address, also, message, chain, likely } = problem;
    const suggestedId =
      typeof problem.suggestedId === "string"
        ? problem.suggestedId
        : problem.suggestedId && valueOf(problem.suggestedId);
    // A block's span is its header, whose labels are part of an address.
    const isPublic = at !== undefined && ("labels" in at || this.isPublic().has(at));
    const links = problem.links ?? rule.links;
    const respelt =
      problem.isSameObject && suggestedId !== undefined && at && isPublic ? respelling(at, suggestedId) : undefined;
    const edits = respelt ? [respelt] : problem.edits;
    return compact({
      rule: id,
      severity,
      summary: summaryOf(rule),
      // A message may quote an argument, or the known parts of an ID, that no one has marked.
      message: maskCredentialsInId(message, "…"),
      address,
      ...(at && locate(at)),
      why: problem.why ?? rule.why,
      concerns: rule.concerns,
      fix: problem.fix ?? rule.fix,
      harm: problem.harm,
      suggestedId,
      also: also?.length ? also : undefined,
      chain: chain?.length ? chain.map(stepOf) : undefined,
      links: links?.length ? links : undefined,
      frame: at && this.framer.frame(at, isPublic),
      edit: respelt && { before: sourceText(respelt), after: respelt.text },
      edits: edits?.length ? findingEdits(edits) : undefined,
      editsAffect: edits?.length && !respelt ? this.instancesSharing(address) : undefined,
      likely,
    });
  }

  /** How many instances have the block of one, if several do. */
  private instancesSharing(address: string | undefined): number | undefined {
    const block = address === undefined ? undefined : this.graph?.resource(address)?.declaredAt;
    const count = (block && this.graph?.memo(instancesByBlock).get(block)?.length) ?? 0;
    return count > 1 ? count : undefined;
  }
}
