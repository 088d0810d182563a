import { isUnder } from "../address/address.js";
import type { World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";
import { blockFaults } from "./block-faults.js";
import { commandFaults } from "./command-faults.js";
import { cycleFaults } from "./cycle-faults.js";
import { evaluationFaults } from "./evaluation-faults.js";
import { featureFaults, moduleFaults, syntaxFaults } from "./load-faults.js";
import { providerFaults } from "./provider-faults.js";

/** A configuration that fails only on its defaults is one whose real values we have not seen. */
function provenFaults(world: World): Fault[] {
  const faults = evaluationFaults(world, world.engineRun());
  const needsProof = ({ kind, unchecked }: Fault): boolean =>
    !unchecked && (kind === "expression" || kind === "expansion");
  const wary = faults.some(needsProof) ? world.wary() : undefined;
  if (!wary) return faults;
  const walked = new Set(
    evaluationFaults(wary, wary.engineRun()).flatMap(({ at, unchecked }) => (unchecked ? [] : at)),
  );
  const fix = world.inputs.remote ? "Pass --remote-vars FILE." : "Pass the variables that the pipeline uses.";
  return faults.map((fault) =>
    !needsProof(fault) || walked.has(fault.at)
      ? fault
      : { ...fault, unchecked: true, message: `With the variables' defaults: ${fault.message}`, fix },
  );
}

/** `-target` leaves out all that its addresses do not depend on, which we do not work out. */
function underTargets({ blocks }: World, targets: readonly string[], evaluated: readonly Fault[]): Fault[] {
  const fix = "Check without -target.";
  const skipped = blocks
    .all()
    .flatMap((placed) => blocks.instances(placed))
    .filter(({ text, secretKey }) => !secretKey && !targets.some((target) => isUnder(target, text)));
  const message = "Imports outside -target, which the plan skips unless a target depends on them.";
  return [
    ...evaluated.map((fault) => (fault.kind === "variable" ? fault : { ...fault, unchecked: true, fix })),
    ...skipped.map(({ text }): Fault => ({ kind: "import-block", unchecked: true, message, fix, address: text })),
  ];
}

/** What the engine will object to. With nothing to import, only files that cannot be read matter: they may hide an import. */
export function findFaults(world: World): Fault[] {
  const { inputs, job, via } = world;
  const hasImports = job.command !== undefined || world.blocks.all().length > 0;
  const unread = [...syntaxFaults(inputs, hasImports), ...moduleFaults(inputs, via)];
  if (!hasImports) return unread.filter(({ kind, unchecked }) => kind === "syntax" || unchecked);
  const declared = [
    ...featureFaults(inputs),
    ...blockFaults(world),
    ...(via === "block" ? cycleFaults(world) : []),
    ...providerFaults(world),
  ];
  const evaluated = provenFaults(world);
  return [
    ...(job.command ? commandFaults(world, job.command) : []),
    ...unread,
    ...declared,
    ...(job.targets?.length ? underTargets(world, job.targets, evaluated) : evaluated),
  ];
}
