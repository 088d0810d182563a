import type { Analysis } from "../analysis/analysis.js";
import type { Inputs } from "../load/inputs.js";
import { valueOf } from "../model/fact.js";
import { basisOf } from "../report/basis.js";
import { compact } from "../report/report.js";
import { InputError } from "../source/input-error.js";
import { formatPlace } from "../source/span.js";
import { prefixesOf } from "./candidates.js";
import type { Generated, GenerateOptions } from "./generated.js";
import { SECRET_ID, type IdEntry } from "./id-entry.js";
import { requireSoundInputs } from "./require-sound-inputs.js";
import type { UnusedAnswer } from "./unused-answers.js";
import { analyseWith, verdictOfWritten, verify, withLiteralId } from "./verify.js";
import { leaveOut, writeImportBlocks } from "./write-imports.js";

const JOB = { generateConfigOut: "generated.tf" };

/** Whether a root module has nothing to import into. It may well configure providers. */
export const lacksResources = ({ root: { module }, unseenFiles }: Inputs): boolean =>
  !unseenFiles && module.calls.size === 0 && [...module.resources.values()].every(({ mode }) => mode !== "managed");

/** Sets apart the answers whose address has an import block or an object already. */
function sortAnswers({ graph, job }: Analysis) {
  const requests = new Map(graph.requests().map((request) => [request.address, request]));
  const wanted: { address: string; answer: string }[] = [];
  const unused: UnusedAnswer[] = [];
  for (const [address, answer] of job.answers ?? []) {
    const request = requests.get(address);
    if (request?.at && valueOf(request.id) !== answer) {
      const message = `The import block at ${formatPlace(request.at)} names this address already, with another ID or spelling.`;
      unused.push({ address, message });
    } else if (!request && graph.stateObject(address)) {
      unused.push({ address, message: "State holds an object at this address already." });
    } else if (!request) wanted.push({ address, answer });
  }
  return { wanted, unused };
}

/** Checked import blocks for some answers, from which `plan -generate-config-out` then writes the resources. */
export function generateWithoutResources(analysis: Analysis, options: GenerateOptions): Generated {
  const { inputs } = analysis;
  const { engine } = inputs;
  requireSoundInputs(inputs);
  if (options.commands || !engine.has("importBlocks")) {
    throw new InputError(
      "There is no resource to import into. The import command needs a resource block; only import blocks, from Terraform 1.5, can do without.",
    );
  }
  const { wanted, unused } = sortAnswers(analysis);
  const asked = new Set(options.addresses);
  const all = wanted
    .filter(({ address }) => asked.size === 0 || prefixesOf(address).some((prefix) => asked.has(prefix)))
    .map(({ address, answer }) => withLiteralId({ address }, answer));
  const imports = analyseWith(inputs, all, JOB).graph.imports();
  const secrets = new Set(imports.flatMap(({ address, id }) => (id.kind === "secret" ? address : [])));
  const verified = verify(
    inputs,
    all.filter(({ address }) => !secrets.has(address)),
    JOB,
  );

  const leftOut: IdEntry[] = [...[...secrets].map((address) => leaveOut({ address }, SECRET_ID)), ...verified.leftOut];
  const next = `There are no resource blocks yet. Write them with \`${engine.command} plan -generate-config-out=${JOB.generateConfigOut}\`.`;
  return compact<Generated>({
    complete: leftOut.length === 0 && unused.length === 0,
    verdict: verdictOfWritten(verified.findings),
    kind: "blocks",
    text: writeImportBlocks(verified.sound),
    imports: verified.sound.map(({ address, id }) => ({ address, id: valueOf(id) ?? null })),
    moves: [],
    notes: verified.sound.length > 0 ? [next] : [],
    unusedAnswers: unused,
    leftOut,
    queries: [],
    findings: verified.findings,
    unchecked: verified.unchecked,
    needsResources: true,
    basis: [basisOf(analysis)],
  });
}
