/** Whether the text has the six fields of an ARN, which is all that the provider checks. */
export const isArn = (text: string): boolean => /^arn:(?:[^:]*:){4}/.test(text);

/** The fields of an ARN that say where and what an object is. */
export interface Arn {
  readonly partition: string;
  readonly service: string;
  readonly region: string;
  readonly account: string;
  readonly resource: string;
}

const ARN = /^arn:(?<partition>[^:]*):(?<service>[^:]*):(?<region>[^:]*):(?<account>[^:]*):(?<resource>.*)/s;

/** Reads an ARN, or gives undefined for other text. */
export function parseArn(text: string): Arn | undefined {
  return ARN.exec(text)?.groups as Arn | undefined;
}

/** The last segment of an ARN, which is the object's name in most services. Other text is a name already. */
export const nameIn = (text: string): string =>
  isArn(text) ? text.slice(Math.max(text.lastIndexOf("/"), text.lastIndexOf(":")) + 1) : text;

const isArnOf = (arn: string, name: string): boolean =>
  isArn(arn) && (arn.endsWith(`/${name}`) || arn.endsWith(`:${name}`));

/** Whether two texts are equal, or one is the ARN of the other. */
export const sameNameOrArn = (a: string, b: string): boolean => a === b || isArnOf(a, b) || isArnOf(b, a);
