import { objectValue, type Value } from "../value/value.js";
import type { ConfigFile } from "./config-file.js";
import type { Settings } from "./settings.js";
import { EMPTY_OBJECT, partlyKnown, unseen } from "./values.js";

const NOT_READ = unseen("this part of another Terragrunt file is not read");

function objectOf(settings: Settings, names: readonly string[]): Value {
  const entries = new Map<string, Value>();
  for (const name of names) {
    const value = settings.get(name);
    if (value) entries.set(name, value);
  }
  return partlyKnown((name) => entries.get(name) ?? (names.includes(name) ? undefined : NOT_READ), NOT_READ);
}

/** What `include.NAME` or `read_terragrunt_config()` shows of a file. One that is read shows its own includes too. */
export function exposedValue(file: ConfigFile): Value {
  if (file.parsed.diagnostics.length > 0) return unseen(`${file.path} does not parse`);
  const { configuration } = file;
  const merged = file === configuration.own ? configuration : undefined;

  const attribute = (name: string): Value => {
    switch (name) {
      case "locals":
        return file.allLocals();
      case "inputs":
        return merged?.inputs() ?? file.argument(file.body, "inputs") ?? EMPTY_OBJECT;
      case "dependency":
        return configuration.dependencies();
      case "terraform": {
        const source = file.blocks("terraform").flatMap((block) => file.argument(block, "source") ?? [])[0];
        return partlyKnown((key) => (key === "source" && source ? source : NOT_READ), NOT_READ);
      }
      case "remote_state": {
        const settings = (merged ?? file).remoteState();
        return settings ? objectOf(settings, ["backend", "config", "generate"]) : NOT_READ;
      }
      case "generate": {
        const names = ["path", "if_exists", "contents", "disable"];
        const blocks = [...(merged ?? file).generates()];
        return objectValue(new Map(blocks.map(([label, settings]) => [label, objectOf(settings, names)])));
      }
      default:
        return file.argument(file.body, name) ?? NOT_READ;
    }
  };
  return partlyKnown(attribute, NOT_READ);
}
