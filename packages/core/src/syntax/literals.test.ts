import { expect, it } from "vitest";
import { literalSpans } from "./literals.js";

function mask(text: string, json = false): string {
  return literalSpans(text, json).reduceRight(
    (rest, [start, end]) => `${rest.slice(0, start)}*${rest.slice(end)}`,
    text,
  );
}

it.each([
  ['a = "x${b["y"][0]}z" # c', 'a = "*${b["*"][0]}*" #*'],
  ["a = [12, b1.0] /* c */", "a = [*, b1.0] /***/"],
  ["a = <<-E\r\n  x ${b} $${c}\r\n  E\r\nd = true", "a = <<-E\r\n*${b}*\r\n  E\r\nd = true"],
  ["provider = google-beta", "provider = google-beta"],
])("covers the literals of %j", (text, masked) => expect(mask(text)).toBe(masked));

it.each([
  'a = "SECRET\nSECRET"\n',
  'a = "SECRET${SECRET"\n',
  'a = "SECRET"SECRET"\n',
  'a = "SECRET"SECRET"SECRET"\n',
  'a = "SECRET\\"\nb = "SECRET"\n',
  "a = 'SECRET'\n",
  "a = “SECRET”\n",
  "a = SECRET\n",
  "a = <<E\nSECRET\nF\nSECRET",
  'a = <<"E"\nSECRET\nE\n',
  "/* SECRET",
])("covers the secret in the malformed %j", (text) => expect(mask(text)).not.toContain("SECRET"));

it("covers JSON's values and not its names", () => {
  expect(mask('{"a": ["x\\"y", 1, true, bare], "b": "open', true)).toBe('{"a": ["*", *, true, *], "b": "*');
});
