import type { GoogleRow } from "../../packages/rules-google/src/table/type-row.js";
import { mustFind, type Step } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { withGoogleProvider } from "./google-provider.js";
import { probeType } from "./probe-type.js";
import { readBetaDocs } from "./read-docs.js";
import { readSource } from "./read-source.js";

const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

const withoutEmpty = (row: GoogleRow): GoogleRow =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => !isEmpty(value)));

/** Records each type's forms and arguments. A family of IAM types has one row, which comes from its policy. */
export const idsStep: Step = {
  name: "ids",
  needs: ["binary", "source"],
  async run(context) {
    const sources = readSource(context.input("source"));
    const rows = mustFind(readBetaDocs(context.input("source")), "page about a type of google-beta");
    await withGoogleProvider(context.input("binary"), async (provider) => {
      const { resources } = provider.schema;
      for (const type of [...resources.keys()].sort()) {
        const [, family = "", kind] = /^(\w+_iam)_(policy|binding|member|audit_config)$/.exec(type) ?? [];
        if (!resources.has(`${family}_member`)) rows.set(type, await probeType(provider, type, sources.get(type)));
        else if (kind === "policy") rows.set(family, await probeType(provider, type, undefined));
      }
    });
    mustFind(
      [...rows.values()].filter(({ beta, forms }) => !beta && forms),
      "importer's patterns",
    );
    return recording(context, "ids", new Map([...rows].map(([type, row]) => [type, withoutEmpty(row)])));
  },
};
