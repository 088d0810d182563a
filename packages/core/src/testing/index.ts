export { checkIdLaws, testId, type LawOptions, type RecordedIds } from "./test-id.js";
export { testRule, type RuleCase, type RuleCases, type Test } from "./test-rule.js";
