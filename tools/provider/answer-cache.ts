import { appendFileSync, existsSync, readFileSync } from "node:fs";

/** Keeps a provider's answers in a file, a line of JSON for each, so that a run that is repeated asks only what is new. */
export class AnswerCache {
  private readonly answers: Map<string, unknown>;

  constructor(private readonly file: string) {
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
    this.answers = new Map(lines.map((line) => JSON.parse(line) as [string, unknown]));
  }

  /** The answer to a question. One that was `undefined` is read back from the file as `null`. */
  async answer<T>(question: readonly unknown[], ask: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(question);
    if (!this.answers.has(key)) {
      const answer = await ask();
      this.answers.set(key, answer);
      appendFileSync(this.file, `${JSON.stringify([key, answer])}\n`);
    }
    return this.answers.get(key) as T;
  }
}
