import fs from "node:fs";
import type { Output } from "./invocation.js";
import { main } from "./main.js";

/** Setting up Node's own stream takes several milliseconds, and only a terminal or a full pipe needs it. */
function output(descriptor: number, stream: () => NodeJS.WriteStream): Output {
  if (fs.fstatSync(descriptor).isCharacterDevice()) return stream();
  let fallback: NodeJS.WriteStream | undefined;
  return {
    write(text) {
      let bytes = Buffer.from(text);
      try {
        while (!fallback && bytes.length > 0) bytes = bytes.subarray(fs.writeSync(descriptor, bytes));
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        // The reader has left, as `head` does.
        if (code === "EPIPE") return;
        if (code !== "EAGAIN") throw error;
        fallback = stream().on("error", () => undefined);
      }
      fallback?.write(bytes);
    },
  };
}

void main(process.argv.slice(2), {
  cwd: ".",
  env: process.env,
  stdout: output(1, () => process.stdout),
  stderr: output(2, () => process.stderr),
  stdinIsTerminal: () => process.stdin.isTTY,
}).then((status) => (process.exitCode = status));
