import { messageOf, type LogMessage } from "./log-message.js";
import { addressAtStart } from "./log-address.js";
import type { Line } from "./log-lines.js";
import type { LoggedRun } from "./logged-run.js";

const VERTEX = /^ *vertex "((?:[^"\\]|\\.){1,2000})" error: (.*)/s;
const OLD_EVALUATION = /^ *\S{1,400}: eval: \*terraform\.Eval(?!Sequence|OpFilter|If)\w{1,60}, err: (.*)/s;
/** A call to a provider whose process has gone. */
const LOST_CALL =
  /^ *plugin6?\.\(\*GRPCProvider\)\.(?!Stop|Close)\w{1,60}: error="(rpc error: code = Unavailable[^"]{0,400})"/;

/** The error on a line of `TF_LOG`, which names the instance where the output does not. */
export function debugError({ text, number }: Line, run: LoggedRun): LogMessage | undefined {
  const [, vertex = "", ofVertex] = VERTEX.exec(text) ?? [];
  const heading = ofVertex ?? OLD_EVALUATION.exec(text)?.[1] ?? LOST_CALL.exec(text)?.[1];
  if (heading === undefined) return undefined;
  const name = vertex.replace(/\\(["\\])/g, "$1").replace(/^import /, "");
  const address = /^(?:provider|local|var|output)\b/.test(name) ? undefined : addressAtStart(name);
  const id = /\(import id "(.*)"\)$/.exec(name)?.[1];
  return messageOf({ kind: "error", heading, detail: "", logLine: number, run, address, id });
}
