import type { LogSignature } from "../pack/rule.js";

/** A signature whose words always mean the same. */
export const says = (text: RegExp, message: string, fix?: string): LogSignature => ({
  text,
  explain: () => ({ message, fix }),
});
