import { repositoryLinks } from "@tfcustoms/core/kit";

const DOCS = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs";

/** The address of an issue in the provider's tracker. */
export const { issue } = repositoryLinks("hashicorp/terraform-provider-aws");

/** The address of a resource type's page. */
export const page = (type: string): string => `${DOCS}/resources/${type.slice("aws_".length)}`;

/** The address of the guide to `region` and `@region`. */
export const REGION_GUIDE = `${DOCS}/guides/enhanced-region-support`;
