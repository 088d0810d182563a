import { expect, test } from "vitest";
import { folder, run } from "../support/run.js";
import { logOf } from "./fixtures.js";

test.each([
  ["a failed run", logOf("aws-absent"), 1],
  ["a plan that destroys what it imports", logOf("replace"), 1],
  ["an error that is not recognised", "Error: Odd\n", 1],
  ["a sound run", logOf("sound-block"), 0],
  ["an empty log", "\n", 2],
])("%s gives its exit status in every format", async (_name, log, wanted) => {
  const directory = folder({ "run.log": log });
  for (const format of ["text", "json", "sarif", "github", "markdown"]) {
    const { status, stdout, stderr } = await run(directory, ["explain", "run.log", "--format", format]);
    expect(status, format).toBe(wanted);
    if (wanted > 0) expect(wanted === 1 ? stdout : stderr, format).not.toBe("");
  }
});

test("a terminal is not waited on", async () => {
  expect(await run(folder(), ["explain"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("2>&1") as string,
  });
});
