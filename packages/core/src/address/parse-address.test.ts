import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAddress, isUnder } from "./address.js";
import { parseAddress, repairAddress } from "./parse-address.js";

test("a printed address parses to itself", () => {
  const key = fc.oneof(
    fc.constant(undefined),
    fc.nat(),
    fc.string().map((text) => `${text}\n\${`),
  );
  const step = fc.record({ name: fc.stringMatching(/^[a-z_][\w-]{0,8}$/), key }, { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 3 }), step, fc.constantFrom("managed", "data"), (module, last, mode) => {
      const address = { module, resource: { mode, type: "aws_vpc", ...last } };
      expect(parseAddress(formatAddress(address))).toEqual(address);
    }),
    { seed: 1 },
  );
});

test.each([
  "",
  "a",
  "module.a",
  "a.b.c",
  "a[0].b",
  "a.b[0][1]",
  "a.b[-1]",
  "a.b[1.5]",
  "a.b[c]",
  "a.b[*]",
  "a.b c",
  "module.m[0][1].a.b",
  "module[0].m.a.b",
  "data.a[0].b",
  "a.b[0].c",
])("%j is no address", (text) => {
  expect(parseAddress(text)).toBeUndefined();
});

test.each([
  "m_r.a[k]",
  String.raw`m_r.a[\"k\"]`,
  "m_r.a['k']",
  `'m_r.a["k"]'`,
  "m_r.a[“k”]",
  String.raw`m_r.a\[k\]`,
  String.raw`m_r.a[\k\]`,
])("%s is repaired", (text) => {
  expect(formatAddress(repairAddress(text))).toBe('m_r.a["k"]');
});

test("a prefix covers whole names only", () => {
  expect(["module.a.x.y", "module.a[0].x.y", "module.ab.x.y"].map((address) => isUnder("module.a", address))).toEqual([
    true,
    true,
    false,
  ]);
});
