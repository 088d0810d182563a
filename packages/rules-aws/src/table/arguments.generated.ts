export const ARGUMENTS: string = ``;
