// The one list of the packs that ship in the command and in `tfcustoms`. The build turns each of these imports into
// one that happens on first use, so a pack's code and tables cost nothing where its provider does not appear.
import { lazyPack, type Pack } from "@tfcustoms/core";
import { akeyless as akeylessPack } from "@tfcustoms/rules-akeyless";
import { aws as awsPack } from "@tfcustoms/rules-aws";
import { azure as azurePack, azuread as azureadPack } from "@tfcustoms/rules-azure";
import { cloudflare as cloudflarePack } from "@tfcustoms/rules-cloudflare";
import { github as githubPack } from "@tfcustoms/rules-github";
import { google as googlePack } from "@tfcustoms/rules-google";
import { kubernetes as kubernetesPack } from "@tfcustoms/rules-kubernetes";

/** Import IDs, scope and known bugs of the AWS provider. */
export const aws = lazyPack("aws", ["hashicorp/aws", "opentofu/aws"], () => awsPack);

/** Import IDs, scope and known bugs of the Azure provider. */
export const azure = lazyPack("azure", ["hashicorp/azurerm", "opentofu/azurerm"], () => azurePack);

/** Import IDs of the provider for Microsoft Entra ID. */
export const azuread = lazyPack("azuread", ["hashicorp/azuread", "opentofu/azuread"], () => azureadPack);

/** Import IDs, scope and known bugs of the Google provider. */
export const google = lazyPack(
  "google",
  ["hashicorp/google", "hashicorp/google-beta", "opentofu/google", "opentofu/google-beta"],
  () => googlePack,
);

/** Import IDs and known bugs of the Akeyless provider. */
export const akeyless = lazyPack("akeyless", ["akeyless-community/akeyless"], () => akeylessPack);

/** Import IDs, scope and known bugs of the GitHub provider. */
export const github = lazyPack(
  "github",
  ["integrations/github", "hashicorp/github", "opentofu/github"],
  () => githubPack,
);

/** Import IDs, scope and known bugs of the Kubernetes and Helm providers. */
export const kubernetes = lazyPack(
  "kubernetes",
  ["hashicorp/kubernetes", "hashicorp/helm", "opentofu/kubernetes", "opentofu/helm"],
  () => kubernetesPack,
);

/** Import IDs, scope and known bugs of the Cloudflare provider. */
export const cloudflare = lazyPack("cloudflare", ["cloudflare/cloudflare"], () => cloudflarePack);

/** The packs that ship with tfcustoms. */
export const packs: readonly Pack[] = [aws, azure, azuread, google, akeyless, github, kubernetes, cloudflare];
