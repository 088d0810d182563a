import { formatAddress } from "../address/address.js";
import { parseAddress, repairAddress } from "../address/parse-address.js";
import { quotingAdvice } from "../address/shell.js";
import { defineRule, type Problem, type LogSignature, type Problems } from "../pack/rule.js";
import { says } from "./says.js";

function whatTheShellDid(received: string): string {
  if (received.includes("\\")) return "The shell left the backslashes in";
  return /['`“]/.test(received) ? "The wrong kind of quotes are in" : "The shell took the quotes out of";
}

function judgeAddress(text: string): Problem | undefined {
  const parsed = parseAddress(text);
  if (parsed?.resource.mode === "managed") return undefined;
  if (parsed) return { message: `${formatAddress(parsed)} is not a managed resource, and only those can be imported.` };
  const repaired = repairAddress(text);
  if (repaired) {
    return {
      message: `${whatTheShellDid(text)} the address: the engine would get ${text}.`,
      fix: quotingAdvice(formatAddress(repaired)),
    };
  }
  // With the two words swapped, this one is the ID, which may be a secret.
  return {
    message: "The first argument is not the address of a resource instance.",
    fix: "The address comes first and the ID second. An address has the form module.NAME.TYPE.NAME[KEY].",
  };
}

function refusal(typed = ""): Problems {
  const meant = repairAddress(typed);
  if (!meant)
    return {
      message: "The command's address does not parse.",
      fix: "Write it as TYPE.NAME, after any module.NAME, with each string key in double quotes.",
    };
  const address = formatAddress(meant);
  return {
    message: "The quotes of the address's key did not reach the engine as they should.",
    fix: quotingAdvice(address),
    address,
  };
}

/** The engine's and the shell's refusals of the command's address. */
const logs: readonly LogSignature[] = [
  { explain: ({ typedAddress }) => typedAddress !== undefined && refusal(typedAddress) },
  {
    text: /^Index value required|^Failed to parse resource address|^Error: failed to parse resource address/i,
    explain: ({ address }) => refusal(address),
  },
  {
    kinds: ["notice"],
    explain({ notice }) {
      const address = notice?.code === "unmatched-pattern" ? repairAddress(notice.word) : undefined;
      return (
        address && {
          message: "The shell took the address's brackets for a file pattern, and the engine never ran.",
          fix: quotingAdvice(formatAddress(address)),
          address: formatAddress(address),
        }
      );
    },
  },
  says(
    /^A managed resource address is required|resource address must refer to a managed resource/,
    "The address is a data source's, and only managed resources are imported.",
    "Leave the data source as it is: a plan reads it.",
  ),
  says(
    /resource address must include a full resource spec/,
    "The address lacks the resource's type or name.",
    "Write it as TYPE.NAME.",
  ),
];

/** The address of the command does not parse. */
export const address = defineRule({
  name: "address",
  severity: "error",
  summary: "The address does not parse, often because of the shell's quoting",
  why: "The engine reads ADDRESS after the shell has, and a string key needs its double quotes to get through.",
  fix: "Quote the whole address for your shell, or use an import block.",
  example: `# terraform import terraform_data.bot[ci] ci
resource "terraform_data" "bot" {
  for_each = toset(["ci"])
}`,
  graph: ({ command }) => command && judgeAddress(command.address),
  logs,
});
