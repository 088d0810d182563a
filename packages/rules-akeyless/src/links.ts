import { repositoryLinks } from "@tfcustoms/core/kit";

/** The addresses of the provider's issues, commits and source files. */
export const { issue, commit, sourcePath } = repositoryLinks(
  "akeyless-community/terraform-provider-akeyless",
  "v1.11.4/akeyless",
);
