import { repositoryLinks } from "@tfcustoms/core/kit";

/** Links into the provider's repository. `sourcePath` starts in `internal`. */
export const { issue, sourcePath } = repositoryLinks("hashicorp/terraform-provider-azurerm", "v4.74.0/internal");
