import { defineRule, type LogSignature } from "../pack/rule.js";

const logs: readonly LogSignature[] = [
  {
    text: /^Value Conversion Error|^Provider (?:produced|returned) (?:invalid|inconsistent|null)|This is (?:always )?(?:a bug|an error|an issue|a problem) (?:in|with) the (?:Terraform )?provider|^Invalid address to set/i,
    kinds: ["error"],
    fallback: true,
    explain({ text }) {
      const path = /\bPath: ([a-z][\w.[\]]{0,200})/.exec(text)?.[1];
      return {
        message: `The provider gave a result that breaks the rules for providers${path ? `, at \`${path}\`` : ""}.`,
      };
    },
  },
  {
    text: /json: cannot unmarshal \w{1,20} into Go/,
    kinds: ["error"],
    fallback: true,
    explain: ({ block }) =>
      block === undefined && { message: "The provider could not read its service's answer.", likely: true },
  },
  {
    text: /strconv\.\w{1,12}: parsing "": invalid syntax/,
    kinds: ["error"],
    fallback: true,
    explain: ({ block }) =>
      block === undefined && {
        message:
          "The provider needs a number that is empty after an import, since an importer gets only the ID and none of the resource's arguments.",
        likely: true,
      },
  },
];

/** A provider mishandles an object, without a crash. Only a log shows it. */
export const providerBug = defineRule({
  name: "provider-bug",
  severity: "error",
  summary: "A bug in the provider stops the import",
  why: "After an import a provider has nothing but the ID, and some of its code counts on more. No change to the configuration helps.",
  fix: "Check the ID against the type's documentation, and try the provider's latest release. If it still fails, report the error to its maintainers.",
  logs,
});
