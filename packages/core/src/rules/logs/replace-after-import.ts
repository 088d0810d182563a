import type { LogSignature } from "../../pack/rule.js";

/** A plan that replaces or destroys what was imported. */
export const replaceAfterImportLogs: readonly LogSignature[] = [
  {
    text: /^The plan imports it and has it (replaced|destroyed)(?:, forced by (.{1,400}))?$/,
    kinds: ["notice"],
    explain: (_event, _context, [, fate = "", names]) => ({
      message: `The plan has the imported object ${fate}${names === undefined ? "" : `, because of ${names}`}.`,
      fix: "Do not apply. Check that the ID names the right object. Then make the configuration match it, or list the argument in ignore_changes.",
    }),
  },
  {
    text: /^The plan imports it and destroys it as (.{1,1000})/,
    kinds: ["notice"],
    explain: (_event, _context, [, other = ""]) => ({
      message: `The plan imports the object, and destroys the same object as ${other}.`,
      fix: "Do not apply. Use a moved block in place of the import, or a removed block with destroy = false.",
    }),
  },
];
