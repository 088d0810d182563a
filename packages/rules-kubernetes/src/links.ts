import { repositoryLinks } from "@tfcustoms/core/kit";

/** The addresses of the Kubernetes provider's source files. */
export const { sourcePath } = repositoryLinks("hashicorp/terraform-provider-kubernetes", "v3.2.1");

/** The addresses of the Helm provider's source files. */
export const { sourcePath: helmSourcePath } = repositoryLinks("hashicorp/terraform-provider-helm", "v3.1.2");
