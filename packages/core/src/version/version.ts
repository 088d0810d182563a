/** Major, minor and patch. A pre-release counts as its release. */
export type Version = readonly [major: number, minor: number, patch: number];

/** Reads `1.5.7`, `v1.5` or `1.6.0-beta1`. */
export function parseVersion(text: string): Version | undefined {
  const match = /^v?(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9}))?(?:[-+][\w.+-]+)?$/.exec(text);
  return match ? [Number(match[1]), Number(match[2] ?? 0), Number(match[3] ?? 0)] : undefined;
}

export const compare = (a: Version, b: Version): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

/** Orders two versions given as text, for `sort`. Text that is no version comes first. */
export const compareVersions = (a: string, b: string): number =>
  compare(parseVersion(a) ?? [-1, 0, 0], parseVersion(b) ?? [-1, 0, 0]);

/** The first number of a version. */
export const majorOf = (version: string): number => Number.parseInt(version, 10);
