import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { inspect, memory, type Content, type Explanation, type Files } from "@tfcustoms/core";
import { akeyless } from "@tfcustoms/rules-akeyless";
import { aws } from "@tfcustoms/rules-aws";
import { google } from "@tfcustoms/rules-google";

export const HERE = fileURLToPath(new URL(".", import.meta.url));
export const CONFORMANCE = path.join(HERE, "../conformance");
export const PACKS = [aws, google, akeyless];

/** The output of one real run, in the folder of its configuration. The file is named after the engine. */
export interface Fixture {
  readonly scenario: string;
  readonly engine: string;
  readonly directory: string;
  readonly log: string;
}

export const FIXTURES: Fixture[] = fs
  .readdirSync(path.join(HERE, "logs"))
  .filter((name) => name !== "README.md")
  .flatMap((scenario) => {
    const directory = path.join(HERE, "logs", scenario);
    const logs = fs.readdirSync(directory).filter((name) => name.endsWith(".log"));
    return logs.map((name) => ({
      scenario,
      engine: name.replace(".log", "").replace("-", "@"),
      directory,
      log: fs.readFileSync(path.join(directory, name), "utf8"),
    }));
  });

export const logOf = (scenario: string): string => FIXTURES.findLast((each) => each.scenario === scenario)?.log ?? "";

/** Explains a log with the three packs, by default from an empty folder. */
export const explain = (log: Content, files: Files = memory({}), engine?: string): Explanation =>
  inspect(files, { packs: PACKS, engine }).explain(log);
