import { defineId } from "../id/define-id.js";
import { firstSet, known } from "../model/fact.js";
import type { TypeDeclaration } from "../model/type-declaration.js";
import { definePack } from "../pack/pack.js";

const TYPES: Record<string, TypeDeclaration> = {
  acme_item: {
    id: defineId(["{shelf}/{name}"]),
    identity: { required: ["name"], optional: [] },
    forceNew: ["shelf", "name"],
  },
  acme_sale: { notImportable: {} },
  acme_till: {
    id: defineId(["{store}:{name}", "{name}"]),
    locate: (till, { store }) => [
      {
        name: "store",
        lookedUp: store === undefined ? till.provider.scope("store") : known(store),
        named: store,
        configured: firstSet(till.get("store"), till.provider.scope("store")),
        argument: "store",
      },
    ],
  },
};

/** A made-up provider, for the rules of core that run off a pack's declarations. */
export const acme = definePack({
  name: "acme",
  provider: {
    sources: ["acme/acme"],
    publicSettings: ["store"],
    scopes: { store: { read: (provider) => provider.get("store") } },
    releases: ["1.0.0", "2.0.0"],
    type: (name) => TYPES[name],
    lacksType: (name, version) => name === "acme_item" && version === "1.0.0",
  },
});

/** A block, from its header and its lines. */
export const block = (header: string, ...lines: string[]): string =>
  `${header} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;

export const data = (name: string, ...lines: string[]): string =>
  block(`resource "terraform_data" "${name}"`, ...lines);

export const item = (name: string): string => block(`resource "acme_item" "${name}"`, 'shelf = "top"', 'name = "tea"');

/** A sound import, so that a check has a reason to look at the rest. */
export const PROBE = { hcl: data("a"), to: "terraform_data.a", id: "a" };

/** A state in which `terraform_data.a` has this ID. */
export const holding = (id: string) => ({
  version: 4,
  resources: [
    {
      mode: "managed",
      type: "terraform_data",
      name: "a",
      provider: 'provider["terraform.io/builtin/terraform"]',
      instances: [{ attributes: { id } }],
    },
  ],
});

/** The log of a run that ends in one error. */
export const failure = (heading: string, detail = "") => ({ log: `Error: ${heading}\n\n${detail}\n` });

/** An error that no rule of core knows. */
export const OTHER_FAILURE = failure("Something else went wrong");
