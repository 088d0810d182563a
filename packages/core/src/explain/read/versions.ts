import type { Product } from "../../version/traits.js";

const ENGINE =
  /^ *(?:Running |Using |Installed )?(Terraform|OpenTofu)(?: Core)?(?: [Vv]ersion:?)? v?(\d{1,2}\.\d{1,3}\.\d{1,3})\b/;

/** A plugin's file, and the lines of `version` and `init`, today's and 0.12's. */
const PROVIDER =
  /(?:terraform-provider-([a-z\d-]{1,40})_|(?:provider |Installed |installed |Using |Installing )[\w./-]{1,80}\/([a-z\d-]{1,40}) |provider\.([a-z\d-]{1,40}) )v(\d{1,3}\.\d{1,3}\.\d{1,3})/;

/** The versions that a log names. The first mention counts, since a thread goes on to other people's. */
export class Versions {
  engine: { readonly product: Product; readonly version: string } | undefined;
  /** Whether it has words that no engine since 0.12 prints. */
  isOld = false;
  readonly providers = new Map<string, string>();

  /** A form's field, whose value is on a later line: `AWS Provider Version`. */
  private label = "";

  read(line: string): void {
    const bare = this.label && /^[\s`*]{0,8}v?(\d{1,3}\.\d{1,3}\.\d{1,3})\b/.exec(line)?.[1];
    const text = bare ? `${this.label} v${bare}` : line;
    const [, core, plugin] =
      /^[#* ]{0,8}(?:(Terraform|OpenTofu)(?: Core| CLI)?|(\w{1,20}) Provider) Version/.exec(line) ?? [];
    if (/\w/.test(line)) this.label = core ?? (plugin ? `provider.${plugin.toLowerCase()}` : "");
    const [, name, version] = (!this.engine && ENGINE.exec(text)) || [];
    if (version !== undefined) this.engine = { product: name === "OpenTofu" ? "opentofu" : "terraform", version };
    this.isOld ||= / \(import id: |depends on non-var/.test(text);
    const [, ofFile, ofInit, ofOld, release] = PROVIDER.exec(text) ?? [];
    const provider = ofFile ?? ofInit ?? ofOld;
    if (provider && release && !this.providers.has(provider) && this.providers.size < 100) {
      this.providers.set(provider, release);
    }
  }
}
