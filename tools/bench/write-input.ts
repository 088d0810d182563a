import fs from "node:fs";
import path from "node:path";

/** Writes an input of some size into an empty folder. */
export type Input = (directory: string, size: number) => void;

export const AWS = 'provider "aws" {\n  region = "eu-west-1"\n}\n';
export const each = <T>(count: number, make: (n: number) => T): T[] => Array.from({ length: count }, (_, n) => make(n));
export const group = (name: string, body: string): string =>
  `resource "aws_cloudwatch_log_group" "${name}" {\n  ${body}\n}\n`;
export const importing = (to: string, id: string): string => `import {\n  to = ${to}\n  id = ${id}\n}\n`;

export function write(directory: string, name: string, ...texts: (string | string[])[]): void {
  fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
  fs.writeFileSync(path.join(directory, name), texts.flat().join(""));
}
