import { defineRule, type LogContext, type LogEvent, type Problem } from "@tfcustoms/core";

/** An ID in brackets or quotes, after the words that introduce it. */
const QUOTED = String.raw`\(?\[?"?([^\s"()\]]{1,2048})`;

/** The provider's wordings that go on with the ID. */
const BEFORE_ID = [
  String.raw`(?:[Uu]nexpected|[Ww]rong|[Ii]nvalid|Incorrect) (?:resource )?(?:ID )?format(?: (?:for|of|in))?(?: (?:import|resource))?(?: ID)?:? (?=[("[])`,
  String.raw`(?:[Uu]nexpected format for import|wrong format of resource|invalid resource identifier):? `,
  String.raw`could not parse (?:import ID |ID )?(?=[("])`,
  String.raw`(?:could not|cannot) be parsed as an ARN\.(?: Path: \w{1,64})? Value: `,
  String.raw`[Ee]xpected (?:ID|import identifier) [^]{1,200}?(?:received|given|[Gg]ot|provided): `,
  String.raw`\b[Ii][Dd] (?="[^"]{1,2048}" should be in)`,
].join("|");

/** Its wordings that do not give the ID, or give it somewhere else. */
const WITHOUT_ID = [
  String.raw`arn: (?:invalid prefix|not enough sections)`,
  String.raw`(?:[Uu]nexpected|[Ww]rong|[Ii]nvalid|[Ii]ncorrect) (?:\w{1,16} ){0,4}(?:format|[Ii]d\b|ID\b|[Ii]dentifier)`,
  String.raw`\b(?:id|ID)\b[^.:]{0,120}(?:must|should) be`,
  String.raw`(?:make sure|[Ee]xpected) (?:the |an |import )?(?:ID|identifier)\b`,
  "Invalid Resource Import ID|Resource Import Invalid ID|Unexpected Import Identifier|Parsing Resource ID|Invalid ID Format",
  "EC2 EIPs are no longer supported",
].join("|");

/** Other providers use the same words, and AWS itself uses some of them about other values. */
function isAboutAws(event: LogEvent, context: LogContext): boolean {
  if (/api error|operation error|status code: \d/.test(event.text)) return false;
  return event.type === undefined
    ? context.mentions("aws") || !/google_|akeyless_|azurerm_/.test(event.text)
    : event.type.startsWith("aws_");
}

function explain(
  event: LogEvent,
  context: LogContext,
  [, quoted]: readonly (string | undefined)[],
): Problem | undefined {
  if (!isAboutAws(event, context)) return undefined;
  const id = quoted?.replace(/[.,]$/, "") ?? event.id;
  const forms = context.target?.resource.declaration?.id?.forms;
  const subject = id === undefined ? "the ID" : `the ID "${id}"`;
  return {
    message: `The provider refused ${subject} for its format.${forms?.length ? ` It takes ${forms.join(" or ")}.` : ""}`,
    suggestedId: context.target?.builtId,
  };
}

/** The provider's own refusal of an import ID, in any of its wordings. Group 1 of `text` is the ID, where it is given. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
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
    { text: new RegExp(`(?:${BEFORE_ID})${QUOTED}`), explain },
    { text: new RegExp(WITHOUT_ID), explain },
  ],
});
