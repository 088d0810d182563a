import { library, withSmallDefinePack } from "../../tools/build/bundle.js";

const entries = {
  index: "src/index.ts",
  kit: "src/kit/index.ts",
  node: "src/node/index.ts",
  testing: "src/testing/index.ts",
};

export default withSmallDefinePack(library(entries), "src/pack/define.ts");
