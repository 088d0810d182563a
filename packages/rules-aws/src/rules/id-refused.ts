import { defineRule, type LogContext, type LogEvent, type Problem } from "@tfcustoms/core";
import { typesRefusing } from "../table/refusals.js";

/** An ID in brackets or quotes, after the words that introduce it. */
const QUOTED = String.raw`\(?\[?["']?([^\s"'()\]]{1,2048})`;

/** The provider's wordings that go on with the ID. */
const BEFORE_ID = [
  String.raw`(?:[Uu]nexpected|[Ww]rong|[Ii]nvalid|Incorrect) (?:resource )?(?:ID )?format(?: \w{1,16}){0,7}:? ?(?=[("[])`,
  String.raw`(?:[Uu]nexpected format for import:|wrong format of resource:|invalid (?:\w{1,16} ){0,3}resource (?:identifier|id(?= '))) `,
  String.raw`(?:could not parse|parsing) (?:import ID |ID |ARN )?(?=[("])`,
  String.raw`(?:could not|cannot) be parsed as an ARN\.(?: Path: \w{1,64})? Value: `,
  String.raw`(?:[Ee]xpected (?:\w{1,16} ){0,5}(?:ID|ARN|identifier)|IDs? (?:\w{1,16} ){0,6}must )[^]{1,200}?(?:received|given|[Gg]ot|provided|Had):? `,
  String.raw`\b[Ii][Dd] (?=\S{1,2048} (?:should be in|must be either))`,
].join("|");

/** Its wordings that do not give the ID, or give it first, in brackets. */
const WITHOUT_ID = [
  String.raw`arn: (?:invalid prefix|not enough sections)`,
  String.raw`(?:[Uu]nexpected|[Ww]rong|[Ii]nvalid|[Ii]ncorrect|unknown) (?:\w{1,16} ){0,5}(?:format|id|ID|[Ii]dentifier)\b`,
  String.raw`\b(?:id|ID) (?:must|should) be (?:of|in|a valid)\b`,
  String.raw`(?:make sure|[Ee]xpected) (?:the |an |a resource |import )?(?:ID|id|identifier|arn to be)\b`,
  String.raw`parsing ID: expected|Must specify user_pool_id/|EC2 EIPs are no longer supported`,
  "Invalid Resource Import ID|Resource Import Invalid ID|Unexpected Import Identifier|Parsing Resource ID|Invalid ID Format",
].join("|");

/** Words that call what follows them an ID. Any other quoted value may be a secret. */
const CALLS_IT_ID = /\b(?:ID|id|identifier|resource|import)\b/;

/** The ID of `reading Some Thing (ID): ...`. */
const READING = /\b(?:reading|parsing|importing|expanding) [\w ]{1,80} \(([^\s)]{1,2048})\)/;

/** AWS itself uses some of the provider's words, about other values. */
const FROM_API = /api error|operation error|status code: \d/;

function explain(
  event: LogEvent,
  context: LogContext,
  [words = "", quoted]: readonly (string | undefined)[],
): Problem | undefined {
  if (FROM_API.test(event.text)) return undefined;
  const named = CALLS_IT_ID.test(words) ? quoted?.replace(/[.,]$/, "") : undefined;
  const id = event.id ?? named ?? READING.exec(event.text)?.[1];
  const forms = context.declaration?.id?.forms;
  const subject = id === undefined ? "the ID" : `the ID "${id}"`;
  return {
    message: `The provider refused ${subject} for its format.${forms?.length ? ` It takes ${forms.join(" or ")}.` : ""}`,
    suggestedId: context.target?.builtId,
  };
}

/** The provider's own refusal of an import ID, in any of its wordings. Group 1 of `text` is the ID, where it is given. */
export const idRefused = defineRule({
  name: "id-refused",
  reportAs: "core/id-format",
  severity: "error",
  summary: "The AWS provider refused the form of the ID",
  why: "Each type has its own import ID, which is often not the `id` in state. The provider refuses any other before it asks AWS, and seldom says which resource it was about.",
  fix: "Run `tfcustoms check`, which names the import and gives the right ID.",
  example: `resource "aws_iam_role_policy" "logs" {
  role = "worker"
  name = "write-logs"
}

import {
  to = aws_iam_role_policy.logs
  id = "worker/write-logs"
}
`,
  logs: [
    { text: new RegExp(`(?:${BEFORE_ID})${QUOTED}`), saidBy: typesRefusing, explain },
    { text: new RegExp(WITHOUT_ID), fallback: true, explain },
  ],
});
