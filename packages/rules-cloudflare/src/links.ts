import { repositoryLinks } from "@tfcustoms/core/kit";

/** The addresses of the provider's source files. */
export const { sourcePath } = repositoryLinks("cloudflare/terraform-provider-cloudflare", "v5.22.0");
