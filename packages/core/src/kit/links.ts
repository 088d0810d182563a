/** The addresses of things in a provider's repository. */
export interface RepositoryLinks {
  /** An issue or a pull request. */
  issue(number: number): string;
  commit(hash: string): string;
  /** A file or a folder of the source. */
  sourcePath(path: string): string;
}

/** Makes links into a repository on GitHub, such as `hashicorp/terraform-provider-aws`. `root` is a tag and a folder. */
export function repositoryLinks(repository: string, root = "main"): RepositoryLinks {
  const base = `https://github.com/${repository}`;
  return {
    issue: (number) => `${base}/issues/${number}`,
    commit: (hash) => `${base}/commit/${hash}`,
    sourcePath: (path) => `${base}/tree/${root}/${path}`,
  };
}
