/** Input past one of these is refused with an `InputError`. Each is far above what real configurations need. */
export const LIMITS = {
  /** Bytes of one configuration or variables file, or of a file that `file()` reads. */
  fileBytes: 32 * 2 ** 20,
  /** Bytes of a state, a plan or a log. */
  documentBytes: 500 * 2 ** 20,
  /** Brackets, blocks and templates within one another. */
  nesting: 256,
  /** Module calls within one another. */
  moduleDepth: 200,
  /** Terragrunt files that read one another with `read_terragrunt_config`, and stacks within one another. */
  terragruntDepth: 32,
  /** Units and stacks that one Terragrunt stack makes. */
  stackCopies: 10_000,
  /** Module calls in the tree of one root module, before count and for_each. */
  moduleCalls: 100_000,
  /** Environments that are found and judged one by one. With more, what differs between them is unknown. */
  environments: 100,
  /** Module and resource instances in one root module. */
  instances: 500_000,
  /** Characters of one computed string. */
  stringLength: 32 * 2 ** 20,
  /** Elements of one computed collection. */
  elements: 1_000_000,
  /** Units of evaluation work in one run: expressions evaluated, and elements or characters made. */
  work: 50_000_000,
} as const;
