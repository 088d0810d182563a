import { libraryEntries, packEntries, selfContained } from "../../tools/build/bundle.js";
import { lateCode, lateCodeEntries, splitCommonJs } from "../../tools/build/late-code.js";
import { lateTableEntries, lateTables } from "../../tools/build/late-tables.js";

const bundling = selfContained("separate files");

// Each pack, job and large library is a file beside the command's, read only when it is needed.
export default {
  ...bundling,
  esbuildPlugins: [lateCode, lateTables, ...(bundling.esbuildPlugins ?? [])],
  entry: {
    cli: "src/bin.ts",
    ...packEntries(".."),
    ...lateCodeEntries(),
    ...lateTableEntries(".."),
    ...libraryEntries(),
  },
  ...splitCommonJs,
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
};
