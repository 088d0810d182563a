// A complete pack for hashicorp/random. Its resources live only in state, so an import ID is the value itself.
import {
  defineId,
  definePack,
  defineRule,
  holds,
  type Subject,
  type TypeDeclaration,
  type UnreadArgument,
} from "@tfcustoms/core";

const DOCS = "https://registry.terraform.io/providers/hashicorp/random/latest/docs/resources";
const INTEGER = /-?\d+/;
const BASE64 = /[A-Za-z0-9+/]+={0,2}/;

/** The importer fills in the defaults, so any other value forces a new random one. */
const unlessDefault = (argument: string, fallback: string): UnreadArgument => ({
  argument,
  when: (subject: Subject) => holds(subject.get(argument), (value) => value !== fallback),
  because: `the import stores ${fallback}`,
  link: `${DOCS}/password#limitations-of-import`,
});

const KEEPERS: UnreadArgument = { argument: "keepers" };

const text = (secret: boolean): TypeDeclaration => ({
  id: defineId(["{result}"], { parts: { result: { assigned: true } }, secret }),
  computed: ["result", "bcrypt_hash"],
  sensitive: secret ? ["result", "bcrypt_hash"] : [],
  unread: [
    KEEPERS,
    { argument: "override_special" },
    ...["special", "upper", "lower", "numeric", "number"].map((argument) => unlessDefault(argument, "true")),
    ...["min_special", "min_upper", "min_lower", "min_numeric"].map((argument) => unlessDefault(argument, "0")),
  ],
});

export const integerId = defineId(["{result},{min},{max},{seed}", "{result},{min},{max}"], {
  parts: { result: { assigned: true, pattern: INTEGER }, min: { pattern: INTEGER }, max: { pattern: INTEGER } },
});

const uuid = (): TypeDeclaration => ({
  id: defineId(["{result}"], {
    parts: { result: { assigned: true, pattern: /[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}/ } },
  }),
  unread: [KEEPERS],
});

const TYPES: Readonly<Record<string, (() => TypeDeclaration) | undefined>> = {
  random_password: () => text(true),
  random_string: () => text(false),
  random_integer: () => ({ id: integerId, unread: [KEEPERS] }),
  random_uuid: uuid,
  random_uuid4: uuid,
  random_uuid7: uuid,
  random_id: () => ({
    id: defineId(["{prefix},{b64_url}", "{b64_url}"], {
      parts: { prefix: { pattern: /.*/ }, b64_url: { assigned: true, argument: "id", pattern: /[\w-]+/ } },
    }),
    unread: [KEEPERS],
  }),
  random_bytes: () => ({
    id: defineId(["{base64}"], { parts: { base64: { assigned: true, pattern: BASE64 } }, secret: true }),
    sensitive: ["base64", "hex"],
    unread: [KEEPERS],
  }),
  random_pet: () => ({ notImportable: { fix: "Put the name in a local instead." } }),
  random_shuffle: () => ({ notImportable: { fix: "Put the order in a local instead." } }),
};

/** A rule can test a secret ID, and cannot print it. */
export const lengthDiffers = defineRule({
  name: "length-differs",
  severity: "warning",
  types: ["random_password", "random_string"],
  why: "The import takes the length from the ID, and another length forces a new value.",
  fix: "Set length to that of the existing value.",
  import: ({ id, resource }) =>
    !resource.ignores("length") &&
    holds(resource.get("length"), (length) => holds(id, (value) => String(value.length) !== length)) && {
      message: "The value is not of the configured length, so the next plan replaces it.",
    },
});

export const random = definePack({
  name: "random",
  provider: {
    sources: ["hashicorp/random"],
    releases: ["3.9.0"],
    type(name) {
      const declaration = TYPES[name]?.();
      return declaration && { ...declaration, logical: true, identity: false };
    },
  },
  rules: [lengthDiffers],
});
