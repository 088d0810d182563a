import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

const NO_INSTANCE = "The configuration has no instance with the address's key.";
const FIX =
  "Use a key that count or for_each yields: a number for count, a quoted string for for_each, and none without either.";

/** An import to a key that the resource or module does not have. */
export const targetKeyLogs: readonly LogSignature[] = [
  says(/^Cannot import to non-existent resource address/, NO_INSTANCE, FIX),
  {
    text: /^Configuration for import target does not exist The configuration for the given import (?!target)/,
    explain({ block, address }) {
      const likely = !address?.includes("[");
      const message = likely
        ? "The configuration has no such instance: the resource has count or for_each and needs a key, or is missing."
        : NO_INSTANCE;
      return block !== "import" && { message, fix: FIX, likely };
    },
  },
  {
    text: /^Invalid import 'to' expression The target (resource|module)[\w ]{0,20}? (does not use|is using|uses) (for_each|count)/,
    explain: (_event, _context, [, what = "", verb, repetition = ""]) => ({
      message: `The address has the wrong kind of key: the ${what} ${verb === "does not use" ? "has no" : "has"} ${repetition}.`,
      fix: FIX,
    }),
  },
  {
    text: /^Invalid import 'to' expression|^Configuration for import target does not exist/,
    fallback: true,
    explain: () => ({ message: NO_INSTANCE, fix: FIX, likely: true }),
  },
  {
    text: /^Import successful, with no import begun/,
    kinds: ["notice"],
    explain: (_event, { engine, command }) =>
      (!engine || (engine.has("commandWalksPlanGraph") && !engine.has("commandRefusesWrongKey"))) && {
        message:
          "Nothing was imported. The engine reports success without asking the provider, as Terraform 1.3 to 1.6 and OpenTofu to 1.10 do where the address's key fits no instance.",
        fix: FIX,
        likely: command === undefined && engine === undefined,
      },
  },
  {
    text: /^The plan imports it and has it destroyed, since its key/,
    kinds: ["notice"],
    explain: () => ({
      message: "The object was imported to a key that the configuration lacks, so the plan destroys it.",
      fix: "Do not apply. Move it to the right key with `terraform state mv`.",
    }),
  },
];
