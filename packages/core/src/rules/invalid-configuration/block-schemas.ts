/** What a block of the language itself may hold. Each list is the union over all releases of both engines. */
export interface BlockSchema {
  /** Left out where a provider decides, and so any name may be right. */
  readonly arguments?: readonly string[];
  readonly blocks?: readonly string[];
  readonly required?: readonly string[];
  /** Names that the engine keeps for later use, and refuses as arguments or as blocks. */
  readonly reservedArguments?: readonly string[];
  readonly reservedBlocks?: readonly string[];
  /** Arguments that must be `true` or `false`. */
  readonly switches?: readonly string[];
  /** Blocks that may be there only once. */
  readonly single?: readonly string[];
}

export const TOP_LEVEL_BLOCKS = [
  "terraform",
  "provider",
  "variable",
  "locals",
  "output",
  "module",
  "resource",
  "data",
  "ephemeral",
  "action",
  "moved",
  "removed",
  "import",
  "check",
  "language",
];

const CONDITION: BlockSchema = {
  arguments: ["condition", "error_message"],
  blocks: [],
  required: ["condition", "error_message"],
};

const LIFECYCLE_OF_READ: BlockSchema = { arguments: ["enabled"], blocks: ["precondition", "postcondition"] };

/** By the path of block types that leads to a block. Import blocks have a rule of their own. */
export const SCHEMAS: Readonly<Record<string, BlockSchema | undefined>> = {
  terraform: {
    arguments: ["required_version", "experiments", "language"],
    blocks: ["backend", "cloud", "state_store", "required_providers", "provider_meta", "encryption"],
  },
  provider: { reservedArguments: ["count", "depends_on", "source"], reservedBlocks: ["lifecycle", "locals"] },
  variable: {
    arguments: ["description", "default", "type", "sensitive", "ephemeral", "nullable", "deprecated", "const"],
    blocks: ["validation"],
    switches: ["sensitive", "ephemeral", "nullable", "const"],
  },
  "variable.validation": CONDITION,
  locals: { blocks: [] },
  output: {
    arguments: ["description", "value", "depends_on", "sensitive", "ephemeral", "deprecated", "type"],
    blocks: ["precondition"],
    required: ["value"],
    switches: ["sensitive", "ephemeral"],
  },
  "output.precondition": CONDITION,
  module: { required: ["source"], reservedBlocks: ["locals", "provider"] },
  resource: { reservedBlocks: ["locals"], single: ["lifecycle", "connection"] },
  "resource.lifecycle": {
    arguments: [
      "create_before_destroy",
      "prevent_destroy",
      "ignore_changes",
      "replace_triggered_by",
      "destroy",
      "enabled",
    ],
    blocks: ["precondition", "postcondition", "action_trigger"],
    switches: ["create_before_destroy"],
  },
  "resource.lifecycle.precondition": CONDITION,
  "resource.lifecycle.postcondition": CONDITION,
  data: { reservedBlocks: ["locals"], single: ["lifecycle"] },
  "data.lifecycle": LIFECYCLE_OF_READ,
  "data.lifecycle.precondition": CONDITION,
  "data.lifecycle.postcondition": CONDITION,
  ephemeral: { reservedBlocks: ["locals"], single: ["lifecycle"] },
  "ephemeral.lifecycle": LIFECYCLE_OF_READ,
  moved: { arguments: ["from", "to"], blocks: [], required: ["from", "to"] },
  removed: { arguments: ["from"], blocks: ["lifecycle", "connection", "provisioner"], required: ["from"] },
  "removed.lifecycle": { arguments: ["destroy"], blocks: [], switches: ["destroy"] },
  check: { arguments: [], blocks: ["data", "assert"] },
  "check.assert": CONDITION,
};
