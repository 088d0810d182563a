import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

// Tests read the sources of sibling packages, so none waits for a build.
export default defineConfig({
  resolve: {
    alias: [
      { find: /^@tfcustoms\/core\/(kit|node|testing)$/, replacement: `${packages}/core/src/$1/index.ts` },
      { find: /^@tfcustoms\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  // Nx forces colour, which the programs that tests start would inherit.
  test: { include: ["**/*.test.ts"], testTimeout: 60_000, isolate: false, env: { FORCE_COLOR: "0" } },
});
