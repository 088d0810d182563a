import eslint from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Core's folders. Each may import only from those before it. */
const LAYERS = `
  source version value syntax address evaluate config state model edit id pack objects terragrunt load environments
  run references viewpoints providers imports graph analysis report rules check listings generate explain fix tidy
  reconcile prune format
`
  .trim()
  .split(/\s+/);
const TESTS = ["**/*.test.ts", "**/*.fixture.ts", "test/**/*.ts"];

const GLOBALS = ["process", "console", "URL", "setImmediate", "__dirname", "__filename"];

const NODE = { regex: "^node:", message: "Only core's /node entry point and the command may use Node." };
const PACKS = { regex: "^@tfcustoms/(?!core(/kit|/testing)?$)", message: "A pack imports only core." };
const OWN_PACKAGE = { regex: "^@tfcustoms/", message: "Core knows no other package." };
const SIDEWAYS = { regex: "^(\\.\\./)+(packages/)?(core|cli|rules-\\w+)/", message: "Import a package by its name." };
const FAST_CHECK = { regex: "^fast-check$", message: "Only /testing may use fast-check." };

const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { "no-restricted-imports": ["error", { patterns: [SIDEWAYS, ...patterns] }] },
});
const laterThan = (index) => ({
  // The parts of an analysis need each other, so each of them may name the type of the whole.
  regex: `^(\\.\\./)+(?!analysis/analysis\\.js)(${[...LAYERS.slice(index + 1), "kit", "node", "testing", "inspect", "index"].join("|")})[/.]`,
  message: "A folder of core imports only from those before it in eslint.config.js.",
});

export default defineConfig(
  { ignores: ["**/dist", "**/*.generated.ts", ".nx", "test/conformance"] },
  eslint.configs.recommended,
  { rules: { "no-nested-ternary": "error" } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      "@typescript-eslint/only-throw-error": ["error", { allow: ["ExpressionError", "Deferral"] }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // No function in this project depends on the `this` of an interface.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  { files: [...TESTS, "**/*.config.ts"], extends: [typescript.configs.disableTypeChecked] },
  {
    files: ["**/*.{js,mjs,cjs}"],
    languageOptions: { globals: Object.fromEntries(GLOBALS.map((name) => [name, "readonly"])) },
  },
  forbid("packages/core/src/*.ts", NODE, OWN_PACKAGE, FAST_CHECK),
  LAYERS.map((layer, index) =>
    forbid(`packages/core/src/${layer}/**`, NODE, OWN_PACKAGE, FAST_CHECK, laterThan(index)),
  ),
  forbid("packages/core/src/kit/**", NODE, OWN_PACKAGE, FAST_CHECK),
  forbid("packages/core/src/node/**", OWN_PACKAGE, FAST_CHECK),
  forbid("packages/core/src/testing/**", NODE, OWN_PACKAGE),
  forbid("packages/rules-*/src/**", NODE, PACKS),
  forbid("packages/cli/src/**"),
);
