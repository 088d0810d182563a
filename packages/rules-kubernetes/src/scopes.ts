import { concat, firstSet, known, unknown, type Fact, type ProviderConfig } from "@tfcustoms/core";
import { nonEmpty } from "@tfcustoms/core/kit";

/** Whether a source address is the Helm provider's. */
export const isHelm = (source: string): boolean => source.endsWith("/helm");

/** The path of a setting of the connection to the cluster. */
export const settingPath = ({ source }: ProviderConfig, name: string): string =>
  isHelm(source) ? `kubernetes.${name}` : name;

const setting = (provider: ProviderConfig, name: string, variable: string): Fact =>
  firstSet(nonEmpty(provider.get(settingPath(provider, name))), nonEmpty(provider.env(variable)));

/** Whether the provider is told of a kubeconfig file, or may be. It reads neither KUBECONFIG nor ~/.kube/config by itself. */
export const mayHaveKubeconfig = (provider: ProviderConfig): boolean =>
  [
    setting(provider, "config_path", "KUBE_CONFIG_PATH"),
    provider.json(settingPath(provider, "config_paths")),
    provider.env("KUBE_CONFIG_PATHS"),
  ].some(({ kind }) => kind !== "absent");

/** The context of a kubeconfig file that the provider is told to use. */
export const kubeContext = (provider: ProviderConfig): Fact => setting(provider, "config_context", "KUBE_CTX");

/** The cluster that a provider configuration talks to: its address, or else its name in a kubeconfig file. */
export function readCluster(provider: ProviderConfig): Fact {
  const file = firstSet(setting(provider, "config_path", "KUBE_CONFIG_PATH"), known("the kubeconfig"));
  return firstSet(
    setting(provider, "host", "KUBE_HOST"),
    concat("cluster ", setting(provider, "config_context_cluster", "KUBE_CTX_CLUSTER"), " of ", file),
    concat("context ", kubeContext(provider), " of ", file),
    unknown(`${provider.name} names neither a host nor a context`, "Set host or config_context on the provider."),
  );
}
