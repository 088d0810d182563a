import type { UnreadArgument } from "@tfcustoms/core";
export const unreadArguments = (_type: string, _parts: string[], _forceNew: string[]): UnreadArgument[] => [];
