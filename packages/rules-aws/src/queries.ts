import type { Fact, Subject } from "@tfcustoms/core";
export const queryFor = (_type: string, _subject: Subject): readonly (string | Fact)[] | undefined => undefined;
