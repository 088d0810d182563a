import { library, selfContained } from "./tools/build/bundle.js";

const entries = ["index", "node", "testing", "aws", "google", "akeyless"];

// The neutral platform takes each library's portable build, so that only /node needs Node.
export default {
  ...library(Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])), "."),
  ...selfContained,
  platform: "neutral",
  external: [/^node:/],
};
