import { derive, known, unknown, type Fact, type ProviderConfig } from "@tfcustoms/core";
import { cloudOf } from "../scopes.js";

/** The domains of the data planes in each cloud, by the name that stands for one in a template. */
export const DOMAINS: Readonly<Record<string, Readonly<Record<string, string>> | undefined>> = {
  storage_domain: {
    public: "core.windows.net",
    usgovernment: "core.usgovcloudapi.net",
    china: "core.chinacloudapi.cn",
  },
  vault_domain: { public: "vault.azure.net", usgovernment: "vault.usgovcloudapi.net", china: "vault.azure.cn" },
  hsm_domain: { public: "managedhsm.azure.net", usgovernment: "managedhsm.usgovcloudapi.net" },
  configuration_domain: { public: "azconfig.io", usgovernment: "azconfig.azure.us", china: "azconfig.azure.cn" },
};

/** One of those domains in a provider's cloud. */
export function domainOf(name: string, provider: ProviderConfig): Fact {
  return derive(cloudOf(provider), (cloud) => {
    const domain = new Map(Object.entries(DOMAINS[name] ?? {})).get(cloud.toLowerCase());
    return domain === undefined
      ? unknown(`the host names of the cloud of ${provider.name} are not known`)
      : known(domain);
  });
}
