/** The types whose names do not follow from that of their kind. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  kubernetes_daemonset: "kubernetes_daemon_set",
  kubernetes_default_service_account: "kubernetes_service_account",
};

/** The kind of object that a type manages. A cluster serves one object under every version of its API. */
export function kindOf(type: string): string {
  const unversioned = type.replace(/_v\d+(?:(?:alpha|beta)\d+)?$/, "");
  return OTHER_NAMES[unversioned] ?? unversioned;
}
