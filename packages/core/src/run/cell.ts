import type { Span } from "../source/span.js";

/** What a cell holds, for the message about a cycle. */
export interface Label {
  readonly name: string;
  readonly at: Span;
}

/** A value that is computed on first use, once. */
export class Cell<T> {
  state: "idle" | "busy" | "done" = "idle";
  value: T | undefined;

  constructor(
    /** Dropped once it has run, with all that it holds on to. */
    public compute: (() => T) | undefined,
    /** Stands in where computing the value needs the value. It gets the cycle if every member has a label. */
    readonly onCycle: (cycle: readonly Label[] | undefined) => T,
    readonly label?: Label,
  ) {}
}

/** Unwinds the stack so that a cell can be computed from a shallower depth. */
class Deferral {
  constructor(readonly cell: Cell<unknown>) {}
}

const RESTART_DEPTH = 30;
const MAX_DEPTH = 60;

/** Computes cells that depend on one another. A chain of any length takes a bounded stack, and twice the work. */
export class Scheduler {
  private readonly stack: Cell<unknown>[] = [];

  force<T>(cell: Cell<T>): T {
    if (cell.state === "busy") return cell.onCycle(this.cycleFrom(cell));
    if (cell.state === "idle") {
      if (this.stack.length >= MAX_DEPTH) throw new Deferral(cell);
      if (this.stack.length === RESTART_DEPTH) this.computeInStages(cell);
      else this.compute(cell);
    }
    return cell.value as T;
  }

  private compute(cell: Cell<unknown>): void {
    cell.state = "busy";
    this.stack.push(cell);
    try {
      cell.value = cell.compute?.();
      cell.compute = undefined;
      cell.state = "done";
    } finally {
      if (cell.state === "busy") cell.state = "idle";
      this.stack.pop();
    }
  }

  private computeInStages(first: Cell<unknown>): void {
    const waiting = [first];
    for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
      try {
        this.compute(cell);
      } catch (thrown) {
        if (!(thrown instanceof Deferral)) {
          for (const each of waiting) each.state = "idle";
          throw thrown;
        }
        cell.state = "busy";
        waiting.push(cell, thrown.cell);
      }
    }
  }

  private cycleFrom(cell: Cell<unknown>): Label[] | undefined {
    const start = this.stack.indexOf(cell);
    const members = start < 0 ? [cell, ...this.stack.slice(RESTART_DEPTH)] : this.stack.slice(start);
    const labels = members.flatMap(({ label }) => label ?? []);
    return labels.length === members.length ? labels : undefined;
  }
}
