const REPOSITORY = "https://github.com/akeyless-community/terraform-provider-akeyless";

/** The address of one of the provider's issues or pull requests. */
export const issue = (number: number): string => `${REPOSITORY}/issues/${number}`;

/** The address of one of the provider's commits. */
export const commit = (hash: string): string => `${REPOSITORY}/commit/${hash}`;

/** The address of one of the provider's source files. */
export const sourceFile = (name: string): string => `${REPOSITORY}/blob/v1.11.4/akeyless/${name}`;
