import vm from "node:vm";
import { expect, test } from "vitest";
import { withParentheses } from "./eager-code.js";

const everyOffset = (code) => new Set(Array.from(code, (_, offset) => offset));

test("only the functions that ran get parentheses", () => {
  const code = '"use strict";var a=x=>x,b=y=>y;function c(){}function d(){}';
  const starts = new Set([code.indexOf("x=>"), code.indexOf("function d")]);
  expect(withParentheses(code, starts)).toBe('"use strict";var d=(function d(){});var a=(x=>x),b=y=>y;function c(){}');
});

test.each([
  "var a=b();function b(){return c()}function c(){return 1}a",
  "function a(){return b()}function b(){return this===undefined}a()",
  "var a=x=>y=>x+y;a(1)(2)+a.name",
  "function*a(){yield 1}async function b(){}[...a(),b.name].join()",
  "function a(){return b();function b(){return 2}}a()",
  "class A{get b(){return(()=>3)()}c(){return this.b}}new A().c()",
])("a script means the same afterwards: %s", (body) => {
  const code = `"use strict";${body}`;
  const edited = withParentheses(code, everyOffset(code));
  expect(edited).not.toBe(code);
  expect(vm.runInNewContext(edited)).toBe(vm.runInNewContext(code));
});
