import { libraryEntries, packEntries, selfContained } from "../../tools/build/bundle.js";

// CommonJS starts fastest. Each pack and large library is a file beside the command's, read only when it is needed.
export default {
  ...selfContained("separate files"),
  entry: { cli: "src/bin.ts", ...packEntries(".."), ...libraryEntries() },
  format: "cjs",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
};
