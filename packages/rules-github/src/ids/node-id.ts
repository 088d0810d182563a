/** The node ID of a repository in the GraphQL API, in its present and its older spelling. */
export const isRepositoryNodeId = (text: string): boolean => /^(?:R_[\w-]{8,}|MDEwOlJlcG9zaXRvcnk[\w+=]+)$/.test(text);

/** The node ID of a repository, a team, a branch protection rule or a ruleset. */
export const isNodeId = (text: string): boolean =>
  /^(?:(?:R_kg|T_kw|BPR_kw|RRS_lA)[\w-]{6,}|(?:MDEwOlJlcG9zaXRvcnk|MDQ6VGVhb|MDIwOkJyYW5jaFByb3RlY3Rpb25SdWxl)[\w+=]+)$/.test(
    text,
  );
