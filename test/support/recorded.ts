import fs from "node:fs";

const linesOf = (file) =>
  (fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n") : []).filter((line) => /^[^#]/.test(line));

/** What `testPack` needs from a pack's `recorded` folder, given as a URL: the provider's answers, and the known misses. */
export function recordedIn(folder) {
  const files = fs.readdirSync(folder).map((release) => [release, new URL(`${release}/answers.jsonl`, folder)]);
  const answers = files
    .filter(([, file]) => fs.existsSync(file))
    .map(([release, file]) => [release, linesOf(file).map((line) => JSON.parse(line))]);
  return {
    answers: Object.fromEntries(answers),
    knownMisses: linesOf(new URL("known-misses.txt", folder)),
    seed: Number(process.env.FUZZ_SEED ?? 1),
  };
}
