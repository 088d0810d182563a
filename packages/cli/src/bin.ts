import fs from "node:fs";
import { InputError } from "@tfcustoms/core";
import type { Output } from "./invocation.js";
import { main } from "./main.js";

const FAILED = 2;

/** Whether a descriptor may be a terminal. Discarded output goes to a device too. */
function mayBeTerminal(descriptor: number): boolean {
  const stats = fs.fstatSync(descriptor);
  return stats.isCharacterDevice() && stats.rdev !== fs.statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
}

/** Setting up Node's own stream takes several milliseconds, and only a terminal or a full pipe needs it. */
function output(descriptor: number, name: string, stream: () => NodeJS.WriteStream): Output {
  if (mayBeTerminal(descriptor) && stream().isTTY) return stream();
  let fallback: NodeJS.WriteStream | undefined;
  return {
    write(text) {
      let bytes = Buffer.from(text);
      try {
        while (!fallback && bytes.length > 0) bytes = bytes.subarray(fs.writeSync(descriptor, bytes));
      } catch (error) {
        const { code = "" } = error as NodeJS.ErrnoException;
        // The reader has left, as `head` does.
        if (code === "EPIPE") return;
        if (code !== "EAGAIN")
          throw new InputError(`${name} cannot be written: ${code === "ENOSPC" ? "the disk is full" : code}.`);
        fallback = stream().on("error", () => undefined);
      }
      fallback?.write(bytes);
    },
  };
}

main(process.argv.slice(2), {
  cwd: ".",
  env: process.env,
  stdout: output(1, "Standard output", () => process.stdout),
  stderr: output(2, "Standard error", () => process.stderr),
  stdinIsTerminal: () => process.stdin.isTTY,
}).then(
  (status) => (process.exitCode = status),
  // Even the message about a failure could not be written.
  () => (process.exitCode = FAILED),
);
