import { libraryEntries, packEntries, selfContained } from "../../tools/build/bundle.js";
import { compileCheckEagerly } from "../../tools/build/eager-code.js";
import { lateCode, lateCodeEntries, sharedBuiltIns, splitCommonJs } from "../../tools/build/late-code.js";
import { textTables } from "../../tools/build/text-tables.js";

const bundling = selfContained("separate files");

// Each pack, job and large library is a file beside the command's, read only when it is needed.
export default {
  ...bundling,
  esbuildPlugins: [lateCode, textTables, sharedBuiltIns, ...(bundling.esbuildPlugins ?? [])],
  entry: {
    cli: "src/bin.ts",
    ...packEntries(".."),
    ...lateCodeEntries(),
    ...libraryEntries(),
  },
  ...splitCommonJs,
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  onSuccess() {
    compileCheckEagerly("dist/cli.cjs");
  },
};
