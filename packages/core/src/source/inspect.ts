/** The method by which an object tells Node's `console.log` what to show of it. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");
