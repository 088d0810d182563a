import { messageOf, type LogMessage } from "./log-message.js";
import type { Line } from "./log-lines.js";
import type { LoggedRun } from "./logged-run.js";

/** Go's own line, which a debug log puts after the plugin's name. */
const PANIC = /^(?:.{0,200}(?:terraform-provider-\S{1,100}|\bpanic\w{0,8}):)? {0,8}((?:panic|fatal error): .*)/;
const BANNER = /!!! (?:TERRAFORM|OPENTOFU) CRASH !!!/;
const FUNCTION = /(?:^|\s)((?:[\w.~@-]+\/)*[\w-]+\.[\w.*()[\]·-]{1,300}?)\((?:\{|0x|\.\.\.|_|\)\s*$)/;
const OF_TRACE = /\.(?:go|s):\d|goroutine \d|\[signal |created by |^\s*panic[(:]/;

const MOST_FRAMES = 64;
/** The lines of prose that may stand between the start of a crash and its stack. */
const PATIENCE = 24;

/** Collects the functions on the stack of a provider's or the engine's panic. */
export class StackTrace {
  private readonly frames: string[] = [];
  private idle = 0;
  private goroutines = 0;
  private panicText = "";

  private constructor(
    /** Go's own line. The engine's banner has none. */
    private readonly heading: string | undefined,
    private readonly start: Line,
    private readonly run: LoggedRun,
  ) {}

  /** Begins one, if the line does. */
  static at(line: Line, run: LoggedRun): StackTrace | undefined {
    if (!/panic: |fatal error: |CRASH !!!/.test(line.text)) return undefined;
    if (BANNER.test(line.text)) return new StackTrace(undefined, line, run);
    const heading = PANIC.exec(line.text.slice(0, 2000))?.[1];
    return heading === undefined ? undefined : new StackTrace(heading, line, run);
  }

  /** Takes a line, and tells whether it was one of the trace. */
  takes(whole: string): boolean {
    const text = whole.slice(0, 600);
    const frame = /\.go:\d/.test(text) ? undefined : FUNCTION.exec(text)?.[1];

    if (frame !== undefined && this.goroutines < 2 && this.frames.length < MOST_FRAMES) this.frames.push(frame);
    // After the engine's banner, the panic's own words are the last line before the stack.
    const isBeforeStack = this.goroutines === 0 && (text.includes("panic: ") || !text.includes("goroutine "));
    if (this.heading === undefined && isBeforeStack && text.trim() !== "")
      this.panicText = BANNER.test(text) ? "" : text;
    if (/goroutine \d+ \[/.test(text)) this.goroutines++;
    const isOwn = frame !== undefined || OF_TRACE.test(text) || (BANNER.test(text) && this.frames.length === 0);
    this.idle = isOwn ? 0 : this.idle + 1;
    return isOwn;
  }

  get isOver(): boolean {
    return this.idle > PATIENCE;
  }

  /** Nothing where the word stood in some other text. */
  message(): LogMessage | undefined {
    const { heading = "", frames, run } = this;
    const hasCrashBanner = this.heading === undefined;
    if (frames.length === 0 && !hasCrashBanner && !/runtime error|interface conversion/.test(heading)) return undefined;
    const logLine = this.start.number;
    return messageOf({ kind: "panic", heading, detail: this.panicText, frames, hasCrashBanner, logLine, run });
  }
}
