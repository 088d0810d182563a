import { shortSource } from "../config/lock-file.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Basis } from "./report.js";

/** The versions, workspace, state and variable files that a result rests on. */
export function basisOf(analysis: Analysis): Basis {
  const { engine, workspace, state, assignments, unit } = analysis.inputs;
  const sources = new Set([...analysis.providers.used()].map(({ source }) => shortSource(source)));
  sources.delete("builtin/terraform");
  const { files } = analysis.inputs.root.module;
  const main = files.find(({ path }) => /(?:^|\/)main\.tf$/.test(path)) ?? files[0];
  const file = unit?.file ?? main?.path;
  return {
    ...(file && { file }),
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
