/** `terraform import ADDRESS ID`. */
export interface ImportCommand {
  readonly address: string;
  readonly id: string;
  /** The `-provider` flag of 0.11 and 0.12. */
  readonly provider?: string | undefined;
  /** The names of Terraform's own flags that stand after the address, where the engine does not take them. */
  readonly misplacedFlags?: readonly string[] | undefined;
}

/** The flags of `terraform plan` that bear on import blocks. */
export interface PlanCommand {
  /** The file of `-generate-config-out`. */
  readonly generateConfigOut?: string | undefined;
  /** The addresses of `-target`. */
  readonly targets?: readonly string[] | undefined;
}
