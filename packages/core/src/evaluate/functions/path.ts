/** A path without `.`, doubled slashes, and the `..` that can be resolved. */
export function cleanPath(path: string): string {
  const isAbsolute = path.startsWith("/");
  const kept: string[] = [];
  for (const part of path.split("/")) {
    if (part === "" || part === ".") continue;
    if (part !== "..") kept.push(part);
    else if (kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (!isAbsolute) kept.push(part);
  }
  return (isAbsolute ? "/" : "") + kept.join("/") || ".";
}

/** The last part of a path. */
export const basename = (path: string): string => path.split("/").findLast((part) => part !== "") ?? (path ? "/" : ".");

/** All of a path but what follows its last slash. */
export const dirname = (path: string): string => cleanPath(path.slice(0, path.lastIndexOf("/") + 1));

const GLOB_TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\\.|\[(?:\\.|[^\]\\]){1,200}\]|./gsu;
const literally = (character: string): string => `\\x{${(character.codePointAt(0) ?? 0).toString(16)}}`;

/** The regular expression, in RE2's syntax, for one of `fileset`'s patterns. Undefined where it is malformed. */
export function globToPattern(glob: string): string | undefined {
  let pattern = "";
  let depth = 0;
  for (const token of glob.match(GLOB_TOKEN) ?? []) {
    if (token === "[" || token === "\\") return undefined;
    if (token.startsWith("**")) pattern += token === "**" ? ".*" : "(?:.*/)?";
    else if (token === "*" || token === "?") pattern += token === "*" ? "[^/]*" : "[^/]";
    else if (token.startsWith("[")) {
      const members = token
        .slice(1, -1)
        .replace(/^\^/, "")
        .replace(/\\?([^-])/gsu, (_, each: string) => literally(each));
      pattern += token.startsWith("[^") ? `[^/${members}]` : `[${members}]`;
    } else if (token === "{" || (token === "}" && depth > 0)) {
      depth += token === "{" ? 1 : -1;
      pattern += token === "{" ? "(?:" : ")";
    } else pattern += token === "," && depth > 0 ? "|" : literally(token.replace(/^\\/, ""));
  }
  return depth === 0 ? `(?s)^${pattern}$` : undefined;
}
