import { formatAddress } from "../address/address.js";
import { repairAddress } from "../address/parse-address.js";
import { quotingAdvice } from "../address/shell.js";
import { defineRule, type LogSignature, type Problems } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { says } from "./says.js";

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
  { text: /The command's address: (.{0,1000})/, explain: (_event, _context, [, typed]) => refusal(typed) },
  {
    text: /^Index value required|^Failed to parse resource address|^Error: failed to parse resource address/i,
    explain: ({ address }) => refusal(address),
  },
  {
    text: /^no matches (?:found: |for wildcard ['“]?)([^\s'”]{1,1000})/i,
    kinds: ["notice"],
    explain: (_event, _context, [, typed = ""]) => {
      const address = repairAddress(typed);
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
  why: "The engine reads ADDRESS after the shell has, and a string key needs its double quotes to get through.",
  fix: "Quote the whole address for your shell, or use an import block.",
  example: `# terraform import terraform_data.bot[ci] ci
resource "terraform_data" "bot" {
  for_each = toset(["ci"])
}`,
  graph: (graph) => faultsOf(graph, "address"),
  logs,
});
