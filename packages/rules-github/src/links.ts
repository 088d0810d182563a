import { repositoryLinks } from "@tfcustoms/core/kit";

/** The addresses of the provider's issues and source files. */
export const { issue, sourcePath } = repositoryLinks("integrations/terraform-provider-github", "v6.13.0/github");
