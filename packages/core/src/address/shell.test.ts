import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { quoteCommand, quoteWord } from "./shell.js";

test.skipIf(process.platform === "win32")("bash hands a program exactly the words that were quoted", () => {
  const word = fc.string({ unit: fc.constantFrom(..."a 1'\"\\$`!*?[]{}~#=;&|<>()\n\t\x1b\x85é-") });
  const words = fc.sample(word, { seed: 1, numRuns: 500 });
  const printed = execFileSync("bash", ["-c", `printf '%s\\0' ${quoteCommand(words, "bash")}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test.each([
  ["pwsh", "it's ’", "'it''s ’’'"],
  ["pwsh", "a,b", "'a,b'"],
  ["pwsh", "-var-file=a.tfvars", "'-var-file=a.tfvars'"],
  ["powershell", 'a.b["c"]', String.raw`'a.b[\"c\"]'`],
  ["powershell", 'a.b["c d"]', undefined],
  ["cmd", 'a.b["c"]', String.raw`"a.b[\"c\"]"`],
  ["cmd", 'a.b["c&d"]', String.raw`^"a.b[\^"c^&d\^"]^"`],
  ["cmd", "a|b\\", String.raw`"a|b\\"`],
  ["cmd", "%PATH%", undefined],
  ["cmd", "a\nb", undefined],
])("%s quotes %j", (shell, word, quoted) => {
  expect(quoteWord(word, shell)).toBe(quoted);
});
