import { library } from "../../tools/build/bundle.js";

export default library({ index: "src/index.ts" });
