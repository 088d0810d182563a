import { library, packEntries, selfContained, withSmallDefinePack } from "./tools/build/bundle.js";

const entries = Object.fromEntries(["index", "kit", "node", "testing"].map((name) => [name, `src/${name}.ts`]));

// The neutral platform takes each library's portable build, so that only /node needs Node. A browser cannot read a
// file on demand, so here the packs are in the bundle, and each is set up when it is first needed.
export default {
  ...withSmallDefinePack(library({ ...entries, ...packEntries("packages") }, "."), "packages/core/src/pack/define.ts"),
  ...selfContained("one file"),
  platform: "neutral",
  external: [/^node:/],
};
