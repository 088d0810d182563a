import type { Product } from "../../version/traits.js";

const ENGINE =
  /^ *(?:Running |Using |Installed )?(Terraform|OpenTofu)(?: Core)?(?: [Vv]ersion:?)? v?(\d{1,2}\.\d{1,3}\.\d{1,3})\b/;

/** A plugin's file, and the lines of `version` and `init`, today's and 0.12's. */
const PROVIDER =
  /(?:terraform-provider-([a-z\d-]{1,40})_|(?:provider |Installed |installed |Using |Installing )[\w./-]{1,80}\/([a-z\d-]{1,40}) |provider\.([a-z\d-]{1,40}) )v(\d{1,3}\.\d{1,3}\.\d{1,3})/;

/** The heading of a field in a bug report, such as `AWS Provider Version`, and its value on a later line. */
const FIELD = /^[#* ]{0,8}(?:(Terraform|OpenTofu)(?: Core| CLI)?|(\w{1,20}) Provider) Version/;
const BARE_VERSION = /^[\s`*]{0,8}v?(\d{1,3}\.\d{1,3}\.\d{1,3})\b/;

const MOST_PROVIDERS = 100;

/** What a field's heading names, as `terraform version` would. Empty for any other line. */
function labelOf(line: string): string {
  const [, engine, provider] = FIELD.exec(line) ?? [];
  return engine ?? (provider ? `provider.${provider.toLowerCase()}` : "");
}

function engineIn(text: string): Versions["engine"] {
  const [, name, version] = ENGINE.exec(text) ?? [];
  return version === undefined ? undefined : { product: name === "OpenTofu" ? "opentofu" : "terraform", version };
}

/** The versions that a log names. The first mention counts, since a thread goes on to other people's. */
export class Versions {
  engine: { readonly product: Product; readonly version: string } | undefined;
  /** Whether it has words that no engine since 0.12 prints. */
  isOld = false;
  readonly providers = new Map<string, string>();

  /** What the last line of text names, if it was a field's heading. */
  private label = "";

  read(line: string): void {
    const bare = this.label === "" ? undefined : BARE_VERSION.exec(line)?.[1];
    const text = bare === undefined ? line : `${this.label} v${bare}`;
    if (/\w/.test(line)) this.label = labelOf(line);
    this.engine ??= engineIn(text);
    this.isOld ||= / \(import id: |depends on non-var/.test(text);

    const [, ofFile, ofInit, ofOld, release] = PROVIDER.exec(text) ?? [];
    const provider = ofFile ?? ofInit ?? ofOld;
    if (provider && release && !this.providers.has(provider) && this.providers.size < MOST_PROVIDERS) {
      this.providers.set(provider, release);
    }
  }
}
