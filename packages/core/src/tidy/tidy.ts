import { parseFile } from "../config/parse-file.js";
import type { FileBody } from "../edit/edit-body.js";
import { planChanges } from "../edit/plan-changes.js";
import type { Remark, Rewrite } from "../edit/rewrite.js";
import type { Graph } from "../model/graph.js";
import type { Document } from "../source/document.js";
import type { Content, Files } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { joinPath } from "../source/path.js";
import { readIfPresent } from "../source/text.js";
import { fileAndLine } from "../source/span.js";
import { counted, listed } from "../source/wording.js";
import type { Plan } from "../state/parse-plan.js";
import { mendCombinations } from "./combinations.js";
import { isSet, keptBodies, type Member } from "./draft.js";
import { noEvidence, readEvidence } from "./evidence.js";
import { GeneratedResource } from "./generated-resource.js";
import { dropRefused, learn } from "./lessons.js";
import { indexModule, link, type GraphWith } from "./link.js";
import { dropManagedApart } from "./managed-apart.js";
import { dropNeedlessArguments, dropNeedlessBlocks } from "./shorten.js";
import { stringsIn } from "./strings.js";
import { Supplier } from "./supply.js";
import { editsOf } from "./write-edits.js";

/** What `tidy` takes. The plan is among the options of `inspect`. */
export interface TidyOptions {
  /** The generated file, which lies in the root module. */
  readonly file: string;
  /** The output of the run that generated it. */
  readonly log?: Content | Document | undefined;
}

/** All that `tidy` reads. */
export interface TidyInputs {
  readonly files: Files;
  readonly graph: Graph;
  readonly graphWith: GraphWith;
  readonly file: string;
  readonly log: string | undefined;
  readonly plan: Plan | undefined;
}

function readGenerated({ files, graph, file }: TidyInputs): FileBody {
  const [{ module }] = graph.moduleTree();
  const path = joinPath(module.directory, file);
  const content = readIfPresent(files, path);
  if (content === undefined) throw new InputError(`${path} does not exist.`);
  if (path.endsWith(".json"))
    throw new InputError(`${path} is in the JSON syntax, and tidy edits only the native one.`);
  const real = files.realPath(path);
  const own = module.files.find((each) => files.realPath(each.path) === real);
  if (!own)
    throw new InputError(
      `${path} is no configuration file of the root module. Name the folder that holds it with --chdir.`,
    );
  const parsed = parseFile(own.path, content, "config");
  const fault = parsed.diagnostics[0] ?? module.diagnostics[0] ?? module.conflicts[0];
  if (fault) throw new InputError(`${fault.message.replace(/\.$/, "")}. No file was changed.`, fault.at);
  return parsed;
}

function summaryOf(resources: readonly GeneratedResource[], inCycles: number): Remark[] {
  const members = resources.flatMap(({ body }) =>
    keptBodies(body).flatMap((each) => [...each.arguments, ...each.blocks]),
  );
  const dropped = members.filter(({ drop }) => drop).length;
  const rewritten = resources.reduce((sum, each) => sum + each.rewritten.size, 0);
  const messages: string[] = [];
  if (dropped > 0)
    messages.push(`Drops what is empty, default, repeated or in conflict, in ${counted(dropped, "place")}.`);
  if (rewritten > 0) messages.push(`Turns ${counted(rewritten, "value")} into references or variables.`);
  // A second run does nothing, and so says nothing.
  if (inCycles > 0 && messages.length > 0)
    messages.push(`Keeps ${counted(inCycles, "value")} written out, since a reference would close a cycle.`);
  return messages.map((message) => ({ message }));
}

/** The types for which only the log and the plan were there to go by. */
function unknownTypes(resources: readonly GeneratedResource[]): Remark[] {
  const types = [
    ...new Set(resources.filter((each) => !each.body.schema || !each.trustsDefaults).map(({ type }) => type)),
  ];
  if (types.length === 0) return [];
  return [
    {
      message: `The defaults of ${listed(types)} are not known for this provider release, so they stay, and only what the log and the plan show is mended.`,
      fix: "Plan again. If that fails, run tidy once more with the new log.",
    },
  ];
}

/** The engine generates nothing for an import that fails, and the next plan then stops at its block. */
function notGenerated(graph: Graph): Remark[] {
  const missing = graph.requests().filter(({ address }) => !address.startsWith("module.") && !graph.resource(address));
  return missing.map(({ address, at }) => ({
    address,
    ...(at && fileAndLine(at)),
    message: "No configuration was generated for this import.",
    fix: "`tfcustoms explain` reads the cause from the log. Mend it, and generate into another file.",
  }));
}

/** Makes the configuration that Terraform generated valid, short, linked and free of secrets. */
export function tidy(inputs: TidyInputs): Rewrite {
  const { files, graph } = inputs;
  const parsed = readGenerated(inputs);
  const evidence = readEvidence(graph, inputs.log, inputs.plan);
  // A block with count or for_each was not generated, and has no instance at its own address.
  const resources = parsed.body.blocks.flatMap((block) => {
    const resource = block.type === "resource" ? graph.resource(block.labels.join(".")) : undefined;
    const isDeclaredHere = resource?.declaredAt?.file.path === block.file.path;
    return resource && isDeclaredHere
      ? new GeneratedResource(resource, block, evidence.get(resource.address) ?? noEvidence())
      : [];
  });

  const lessons = learn(resources);
  const index = indexModule(graph, inputs.graphWith, evidence);
  const supplier = new Supplier(new Set(graph.moduleTree()[0].module.variables.keys()));
  for (const generated of resources) {
    const namesAnother = (member: Member): boolean =>
      isSet(member) && stringsIn(member).some((each) => index.link(generated.resource, each));
    dropNeedlessArguments(generated);
    dropRefused(generated, lessons.get(generated.type));
    supplier.supplyReadSecrets(generated);
    // A conflict may take the last argument out of a block, and a group may then want that block back.
    for (let round = 0; round < 2; round++) {
      dropNeedlessBlocks(generated);
      mendCombinations(generated, lessons.get(generated.type), supplier, namesAnother);
    }
    supplier.replacePlainSecrets(generated);
  }
  dropManagedApart(graph, resources);
  const inCycles = link(graph, index, resources);

  const proposals = resources.map((generated) => ({ generated, edits: editsOf(generated, parsed) }));
  const { changes, made, refused } = planChanges(files, proposals);
  const tidied = made.map(({ generated }) => generated);
  return {
    changes,
    done: [...summaryOf(tidied, inCycles), ...tidied.flatMap(({ done }) => done)],
    left: [
      ...refused.map(({ proposal, because }) => proposal.generated.remark(`It is not tidied, since ${because}.`)),
      ...tidied.flatMap(({ left }) => [...new Map(left.map((remark) => [remark.message, remark])).values()]),
      ...notGenerated(graph),
      ...(changes.length > 0 ? unknownTypes(tidied) : []),
    ],
  };
}
