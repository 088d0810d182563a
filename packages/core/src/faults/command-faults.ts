import { formatAddress } from "../address/address.js";
import { parseAddress, repairAddress } from "../address/parse-address.js";
import { quotingAdvice } from "../address/shell.js";
import type { ImportCommand, World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";

function addressFault(text: string): Fault | undefined {
  const parsed = parseAddress(text);
  if (parsed?.resource.mode === "managed") return undefined;
  if (parsed)
    return {
      kind: "address",
      message: `${formatAddress(parsed)} is not a managed resource, and only those can be imported.`,
    };
  const repaired = repairAddress(text);
  if (!repaired) {
    // With the two words swapped, this one is the ID, which may be a secret.
    const fix = "The address comes first and the ID second. An address has the form module.NAME.TYPE.NAME[KEY].";
    return { kind: "address", message: "The first argument is not the address of a resource instance.", fix };
  }
  const cause = text.includes("\\")
    ? "The shell left the backslashes in"
    : /['`“]/.test(text)
      ? "The wrong kind of quotes are in"
      : "The shell took the quotes out of";
  return {
    kind: "address",
    message: `${cause} the address: the engine would get ${text}.`,
    fix: quotingAdvice(formatAddress(repaired)),
  };
}

/** What is wrong with the words of the import command. */
export function commandFaults({ inputs: { engine } }: World, command: ImportCommand): Fault[] {
  const faults = [addressFault(command.address)].filter((fault) => fault !== undefined);
  if (command.misplacedFlags?.length) {
    faults.push({
      kind: "command-line",
      message: `${command.misplacedFlags.join(" and ")} after the address count as further arguments, and the command takes exactly two.`,
      fix: "Put every flag before ADDRESS ID. Where a wrapper appends them, set TF_CLI_ARGS_import instead.",
    });
  }
  if (command.provider !== undefined && !engine.has("providerFlag")) {
    faults.push({
      kind: "feature",
      message: `The -provider flag was removed in 0.13, and this is ${engine.name}.`,
      fix: "Drop the flag: the command uses the configuration that the resource names.",
    });
  }
  return faults;
}
