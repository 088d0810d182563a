import { packEntries, selfContained } from "../../tools/build/bundle.js";

// CommonJS starts fastest. Each pack is a file of its own beside the command's, which is read only when it is needed.
export default {
  ...selfContained((name) => `./${name}.cjs`),
  entry: { cli: "src/bin.ts", ...packEntries("..") },
  format: "cjs",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
};
