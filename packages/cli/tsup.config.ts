import { selfContained } from "../../tools/build/bundle.js";

const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

// One CommonJS file starts fastest.
export default {
  ...selfContained,
  entry: { cli: "src/bin.ts" },
  format: "cjs",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  // The launcher reads the bundle as Latin-1, which needs no decoding. esbuild leaves regular expressions unescaped.
  plugins: [{ name: "ascii", renderChunk: (code: string) => ({ code: code.replace(/[\u0080-\uFFFF]/g, escape) }) }],
};
