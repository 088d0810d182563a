const isAbsolute = (path: string): boolean => /^(?:[A-Za-z]:)?[/\\]/.test(path);

/** Joins paths with `/` and resolves `.` and `..`. An absolute path replaces what stands before it. */
export function joinPath(base: string, path: string): string {
  const whole = (isAbsolute(path) ? path : `${base}/${path}`).replaceAll("\\", "/");
  const segments: string[] = [];
  for (const segment of whole.split("/")) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return (whole.startsWith("/") ? "/" : "") + segments.join("/") || ".";
}

/** The path of a directory's entry. */
export const childPath = (directory: string, name: string): string =>
  directory === "." ? name : `${directory}/${name}`;

/** Whether a real path lies in a directory. Both are relative to the same place. */
export function isWithin(directory: string, path: string): boolean {
  if (isAbsolute(path)) return false;
  if (!/^(?:\.|(?:\.\.\/)*\.\.)$/.test(directory)) return path === directory || path.startsWith(`${directory}/`);
  const stepsUp = (each: string): number => each.split("/").filter((segment) => segment === "..").length;
  return stepsUp(path) <= stepsUp(directory);
}

/** The way from one absolute folder to an absolute path. On another drive there is none, and the path stays whole. */
export function relativePath(from: string, to: string): string {
  const start = from.split("/").filter(Boolean);
  const end = to.split("/").filter(Boolean);
  if (!to.startsWith("/") && start[0] !== end[0]) return to;
  let common = 0;
  while (common < start.length && start[common] === end[common]) common++;
  return [...start.slice(common).map(() => ".."), ...end.slice(common)].join("/") || ".";
}
