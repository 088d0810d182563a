import { library } from "../../tools/build/bundle.js";

export default library({
  index: "src/index.ts",
  "define-pack": "src/pack/define.ts",
  kit: "src/kit/index.ts",
  node: "src/node/index.ts",
  testing: "src/testing/index.ts",
});
