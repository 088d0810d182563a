import { repositoryLinks } from "@tfcustoms/core/kit";

/** The addresses of the provider's issues and of its source. */
export const { issue, sourcePath } = repositoryLinks("hashicorp/terraform-provider-google", "v7.33.0/google");
