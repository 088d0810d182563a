import { formatAddress, resourceName, within } from "../address/address.js";
import { argument } from "../config/body.js";
import { decodeProviderReference, formatProviderReference } from "../config/provider-reference.js";
import { findMissing } from "../graph/find-target.js";
import type { PlacedBlock } from "../graph/import-blocks.js";
import { needsTarget, refersToNamesake } from "../graph/self-reference.js";
import { trace } from "../graph/trace.js";
import type { World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";
import { joinPath } from "../source/path.js";

const ARGUMENTS = new Set(["to", "id", "identity", "for_each", "provider"]);

type Problem = Pick<Fault, "message" | "fix" | "at">;

function shapeProblem({ inputs: { engine } }: World, placed: PlacedBlock): Problem | undefined {
  const { block, to, target, computedKey, id, identity, forEach } = placed;
  const stray = block.attributes.find(({ name }) => !ARGUMENTS.has(name)) ?? block.blocks[0];
  if (stray) {
    const name = "name" in stray ? stray.name : stray.type;
    const fix =
      name === "count"
        ? "Switch it on and off with for_each = CONDITION ? { on = true } : {}."
        : `It takes only ${[...ARGUMENTS].join(", ")}.`;
    return { message: `An import block has no ${name}.`, fix, at: stray };
  }
  const written = argument(block, "to");
  if (!to || !written) return { message: "The import block has no `to`.", at: block };
  if (!target)
    return {
      message: "`to` is not the address of a resource instance.",
      fix: "Write it as module.NAME.TYPE.NAME[KEY].",
      at: written,
    };
  if (written.kind === "literal" && !block.file.path.endsWith(".json") && engine.product === "terraform") {
    return { message: "`to` must be an address, not a string.", fix: "Drop the quotes around it.", at: written };
  }
  if (target.resource.mode !== "managed")
    return { message: `${formatAddress(target)} is not a managed resource, and only those can be imported.`, at: to };
  if (!id && !identity) return { message: "The import block has neither `id` nor `identity`.", at: block };
  if (id && identity) return { message: "An import block takes `id` or `identity`, and not both.", at: identity };
  if (computedKey && !forEach && !engine.has("importKeyVariables")) {
    return {
      message: `${engine.name} allows a computed key in \`to\` only beside for_each.`,
      fix: "Write the key out, or add for_each = toset([KEY]) and use each.key.",
      at: computedKey,
    };
  }
  return undefined;
}

function providerProblem({ block, target, node }: PlacedBlock): Problem | undefined {
  const named = decodeProviderReference(argument(block, "provider"));
  if (!named || !target) return undefined;
  if (target.module.length > 0) {
    return {
      message: "An import into a module cannot name a provider.",
      fix: "Drop the argument: the module call's providers map decides.",
      at: named.at,
    };
  }
  const resource = node.module.resources.get(resourceName(target.resource));
  const [own, wanted] = [
    resource?.provider && formatProviderReference(resource.provider),
    formatProviderReference(named),
  ];
  if (!resource || own === wanted) return undefined;
  return {
    message: `The import names the provider ${wanted}, and the resource names ${own ?? "none"}. The two must agree.`,
    fix: `Set provider = ${wanted} on the resource if that is meant, and drop it here.`,
    at: named.at,
  };
}

function placeProblem({ inputs: { engine }, blocks }: World, placed: PlacedBlock): Problem | undefined {
  if (blocks.isHonoured(placed) || !engine.has("importBlocks")) return undefined;
  const { node, target, block } = placed;
  const outcome = engine.has("ignoresImportsInChildModules")
    ? "ignores it without a word, and plans to create the object"
    : "refuses it";
  const to = target ? `, with to = ${within(node.address, formatAddress(target))}` : "";
  return {
    message: `The import block is in a child module, where ${engine.name} ${outcome}.`,
    fix: `Move it to the root module${to}.`,
    at: block,
  };
}

function selfReferenceProblem(world: World, placed: PlacedBlock): Problem | undefined {
  const { engine } = world.inputs;
  const { target, id, forEach } = placed;
  if (needsTarget(world, placed, forEach) && world.blocks.instances(placed)[0]?.obscured) {
    const message =
      "for_each refers to the resource that the block imports: the engine refuses it, crashes or imports nothing, by version.";
    return { message, fix: "Loop over the same collection as that resource does.", at: forEach };
  }
  if (!target || target.module.length === 0) return undefined;
  const at = [
    engine.has("refusesNamesakeInForEach") ? forEach : undefined,
    engine.has("refusesNamesakeInId") && world.blocks.instances(placed).length > 0 ? id : undefined,
  ].find((expression) => refersToNamesake(placed, expression));
  return (
    at && {
      message: `${engine.name} takes ${resourceName(target.resource)} here for the resource being imported, although that one is in a module, and refuses it.`,
      fix: "Put the expression in a local, and refer to that.",
      at,
    }
  );
}

/** Faults that show only once a block is expanded. */
function instanceFaults(world: World, placed: PlacedBlock): Fault[] {
  const selfReference = selfReferenceProblem(world, placed);
  const instances = world.blocks.instances(placed);
  if (selfReference) {
    // An engine that does not refuse it goes on with the other blocks.
    const address = world.inputs.engine.has("refusesSelfReference") ? undefined : instances[0]?.text;
    return [{ ...selfReference, kind: "import-block", address }];
  }
  const { target, node, to, block } = placed;
  const missing = target && instances.length === 0 && !node.parent ? findMissing(world, target) : undefined;
  if (missing?.kind === "missing" && (missing.what === "resource" || world.inputs.engine.has("refusesMissingModule"))) {
    const message = `${missing.name} is not in the configuration, which it must be even where for_each is empty.`;
    return [{ kind: "target", message, fix: missing.nearest && `Did you mean ${missing.nearest}?`, at: to }];
  }
  const { generateConfigOut } = world.job;
  if (
    generateConfigOut !== undefined &&
    target &&
    placed.forEach &&
    findMissing(world, target, false)?.kind === "missing"
  ) {
    return [
      {
        kind: "import-block",
        message: "-generate-config-out cannot write a block for an import with for_each.",
        fix: "Write the resource block by hand.",
        at: block,
      },
    ];
  }
  return instances.flatMap((instance): Fault[] => {
    const { obscured, module, scope, text: address } = instance;
    if (obscured?.value.cause.engine === "lacks") {
      const { cause } = obscured.value;
      const chain = trace({ module, scope, source: obscured.source }, cause);
      return [
        {
          kind: "expansion",
          message: `The plan cannot tell what this block imports: ${cause.because}.`,
          fix: cause.settle,
          at: obscured.source,
          address,
          chain,
        },
      ];
    }
    const id = !placed.id || needsTarget(world, placed, placed.id) ? undefined : instance.value();
    const isCollection = id !== undefined && ("items" in id || "entries" in id);
    const about = instance.secretKey ? undefined : address;
    return isCollection
      ? [
          {
            kind: "import-block",
            message: "The id is a collection, and must be a string.",
            at: placed.id,
            address: about,
          },
        ]
      : [];
  });
}

/** Import blocks that are malformed or misplaced. */
export function blockFaults(world: World): Fault[] {
  const reported = new Set<unknown>();
  const faults = world.blocks.all().flatMap((placed): Fault[] => {
    if (reported.has(placed.block)) return [];
    const problem = placeProblem(world, placed) ?? shapeProblem(world, placed) ?? providerProblem(placed);
    if (!problem) return world.via === "block" && world.blocks.isHonoured(placed) ? instanceFaults(world, placed) : [];
    reported.add(placed.block);
    // After a syntax error a block may be incomplete, and the command never looks at what is only ignored.
    const isMoot =
      placed.node.module.diagnostics.length > 0 ||
      (world.via === "command" && world.inputs.engine.has("ignoresImportsInChildModules") && placed.node.parent);
    return isMoot ? [] : [{ ...problem, kind: "import-block" }];
  });
  const { generateConfigOut: file } = world.job;
  const { files, root } = world.inputs;
  if (file === undefined || files.realPath(joinPath(root.module.directory, file)) === undefined) return faults;
  return [
    ...faults,
    {
      kind: "command-line",
      message: `${file} exists, and -generate-config-out writes only a new file.`,
      fix: "Name another file.",
    },
  ];
}
