const REPOSITORY = "https://github.com/hashicorp/terraform-provider-google";

/** The address of one of the provider's issues or pull requests. */
export const issue = (number: number): string => `${REPOSITORY}/issues/${number}`;

/** The address of a file or folder of the provider's source. */
export const sourcePath = (path: string): string => `${REPOSITORY}/tree/v7.33.0/google/${path}`;
