export { checkIdLaws, type LawOptions } from "./id-laws.js";
export { testId, type RecordedIds } from "./test-id.js";
export { testPack, type PackTests, type RecordedAnswers } from "./test-pack.js";
export type { RuleCase } from "./rule-case.js";
export { testRule, type RuleCases, type Test } from "./test-rule.js";
