import type { Arguments } from "@tfcustoms/core";

/** Whether it is certain that there is no nested block of a type. */
export function hasNoBlocks(body: Arguments, type: string): boolean {
  const blocks = body.blocks(type);
  return blocks.kind === "absent" || (blocks.kind === "known" && blocks.value.length === 0);
}
