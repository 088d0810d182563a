import { shortSource } from "../config/lock-file.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Basis } from "./report.js";

/** The versions, workspace, state and variable files that a result rests on. */
export function basisOf(analysis: Analysis): Basis {
  const { engine, workspace, state, assignments } = analysis.inputs;
  const sources = new Set([...analysis.providers.used()].map(({ source }) => shortSource(source)));
  sources.delete("builtin/terraform");
  const { files } = analysis.inputs.root.module;
  const file = files.find(({ path }) => /(?:^|\/)main\.tf$/.test(path)) ?? files[0];
  return {
    ...(file && { file: file.path }),
    engine: { product: engine.product, version: engine.version, source: engine.source },
    providers: [...sources].sort().map((provider) => {
      const { text, source } = analysis.packs.of(provider).version;
      return { provider, version: text, source };
    }),
    workspace: { name: workspace.name ?? null, source: workspace.source },
    state: { status: state.status, source: state.source },
    variableFiles: assignments.files,
  };
}
