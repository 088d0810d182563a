// Inspecting.
export { inspect, type Inspection } from "./inspect.js";
export type { RecursiveOptions } from "./check/check-roots.js";
export type { ManagedEntry, ProviderEntry, ProvidersReport } from "./listings/list-providers.js";
export { listRules, type RuleEntry } from "./listings/list-rules.js";
export type { ParseCache, ParsedFile } from "./config/parse-file.js";
export type { Cause, Explanation, Unrecognised } from "./explain/explanation.js";
export type { Edit } from "./fix/plan-fixes.js";
export { fixReport, planFixes, type FileFix, type Fixes } from "./fix/plan-fixes.js";
export type { Diagram, DiagramEdge, DiagramNode } from "./listings/draw-diagram.js";
export type { IdsOptions } from "./generate/candidates.js";
export type { Generated, GenerateOptions } from "./generate/generated.js";
export { addToGeneratedFile, GENERATED_HEADER, isGeneratedFile } from "./generate/generated-file.js";
export type { IdEntry, Need } from "./generate/id-entry.js";
export type { IdsReport } from "./generate/list-ids.js";
export type { Move } from "./generate/moves.js";
export type { OldSide, OldSideEdit } from "./generate/old-side/old-side.js";
export type { Query } from "./generate/queries.js";
export type { UnusedAnswer } from "./generate/unused-answers.js";
export type { PruneOptions } from "./prune/prune.js";
export type { Environment, Options, VariableSource } from "./load/options.js";
export { readSettings, type Settings } from "./load/settings.js";
export { FAIL_ON } from "./load/settings-shape.js";
export type { RuleOptions } from "./pack/rule-options.js";
export type {
  Basis,
  Failure,
  Finding,
  FrameLine,
  Unchecked,
  ImportEntry,
  Placed,
  Report,
  ChainStep,
  Verdict,
} from "./report/report.js";
export type { Document } from "./source/document.js";
export { ancestors, memory, type Content, type Entry, type Files, type Unreadable } from "./source/files.js";
export { fetching, type RemoteFiles } from "./source/fetching.js";
export { InputError, isInputError } from "./source/input-error.js";
export type { TidyOptions } from "./tidy/tidy.js";
export { LIMITS } from "./source/limits.js";

// Formatting.
export type { Findings, PipelineOptions } from "./format/finding-text.js";
export { formatDiagram } from "./format/format-diagram.js";
export { formatExplanation } from "./format/format-explanation.js";
export { formatGenerated, formatIds, type GeneratedOptions } from "./format/format-generated.js";
export { formatGithub } from "./format/format-github.js";
export { formatJson } from "./format/format-json.js";
export { formatMarkdown } from "./format/format-markdown.js";
export { formatProviders } from "./format/format-providers.js";
export { formatReport } from "./format/format-report.js";
export {
  formatDiff,
  formatDiff as formatFixes,
  formatLeft,
  formatRewrite,
  type RewriteOptions,
} from "./format/format-rewrite.js";
export { formatRules } from "./format/format-rules.js";
export { formatSarif } from "./format/format-sarif.js";
export { formatMessage, type TerminalOptions } from "./format/page.js";

// The model that rules see.
export * from "./model/fact.js";
export type * from "./model/body-schema.js";
export type * from "./model/declarations.js";
export type * from "./model/evaluation.js";
export type * from "./model/job.js";
export type * from "./model/graph.js";
export type * from "./model/id-grammar.js";
export type * from "./model/import-request.js";
export type * from "./model/import.js";
export type * from "./model/log-event.js";
export type * from "./model/provider-config.js";
export type * from "./model/provider-declaration.js";
export type * from "./model/resource.js";
export type * from "./model/subject.js";
export type * from "./model/type-declaration.js";
export type * from "./model/unit.js";
export type { ModuleNode } from "./config/module-tree.js";
export type * from "./config/module.js";
export type { ProviderName, ProviderReference } from "./config/provider-reference.js";
export type { Hole, Outline, Pieces } from "./value/cause.js";
export type { Engine } from "./version/engine.js";
export type { VersionRange } from "./version/range.js";
export type { Product, Trait } from "./version/traits.js";

// Writing packs.
export { defineId, type FormGrammar, type IdOptions, type PartNames } from "./id/define-id.js";
export { lazyPack } from "./pack/lazy-pack.js";
export { API_VERSION, definePack, type Pack } from "./pack/pack.js";
export { defineRule } from "./pack/rule.js";
export type * from "./pack/rule.js";
export { defineTable, type Table } from "./pack/table.js";
export { nearestAmong } from "./source/nearest.js";

// Editing.
export type { DiffLine, Hunk } from "./edit/diff.js";
export { addBlock, addBlocks, addItems, remove, removeArgument, setArgument, setKey } from "./edit/edit-body.js";
export type { Editable, FileBody } from "./edit/edit-body.js";
export { appendItems, removeEntries, removeItems, replaceValue, setEntry } from "./edit/edit-expression.js";
export { newFile, planChanges, type ChangeOptions, type PlannedChanges, type Proposal } from "./edit/plan-changes.js";
export type { FileChange, Remark, Rewrite } from "./edit/rewrite.js";
export type { Edits, TextEdit } from "./edit/text-edit.js";
export {
  code,
  jsonencode,
  writeBlocks,
  type Code,
  type HclValue,
  type JsonEncoded,
  type NewBlock,
} from "./edit/write-hcl.js";
export type { FindingEdit } from "./report/finding-edits.js";

// The language on its own.
export { formatAddress, formatKey, isUnder, type Address, type InstanceKey } from "./address/address.js";
export type { Endpoint, Mode, ModuleStep, ResourceStep } from "./address/address.js";
export { parseAddress, repairAddress } from "./address/parse-address.js";
export { shellWords } from "./address/shell-words.js";
export { quoteCommand, quotingAdvice, SHELLS, type Shell } from "./address/shell.js";
export { evaluate } from "./run/evaluate-text.js";
export type { Diagnostic } from "./source/diagnostic.js";
export { formatPlace, locate, type Location, type SourceFile, type Span } from "./source/span.js";
export { parseBody } from "./syntax/parse-body.js";
export { parseExpression } from "./syntax/parse-expression.js";
export { quote } from "./syntax/quote.js";
export { commentAfter, commentsAbove, commentsIn, fullSpan } from "./syntax/ranges.js";
export { referencesIn } from "./syntax/references.js";
export type * from "./syntax/tree.js";
