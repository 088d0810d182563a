import { code, type HclValue } from "../edit/write-hcl.js";
import { holdsCredential, soundsSecret, wordsOf } from "../source/secret-words.js";
import { isComputed, isSet, pathOf, topNameOf, writeInstead, type DraftArgument } from "./draft.js";
import type { GeneratedResource } from "./generated-resource.js";
import { stringsIn, type WrittenString } from "./strings.js";

/** Values that are no secret, whatever their key is called. */
const NO_SECRET = [
  // A switch. API Gateway wants the value of a header in single quotes.
  /^'?(?:true|false|yes|no|on|off|[01]|required|optional|enabled|disabled|none|\*)'?$/i,
  // What only says where a secret is kept: an ARN, a resource name, a URL, a path or a file.
  /^(?:arn:|projects\/|https?:\/\/|@Microsoft\.KeyVault|\.?\/[\w./-]*$|[\w/-]+\.(?:json|pem)$)/i,
  // An expression that the cloud works out, as in a state machine or a mapping of parameters.
  /^(?:\{[{%]|\$\$?[.{(]|States\.\w+\(|method\.request\.)/,
];

/** The primary key of a table is the name of a column, and that of a storage account is longer than this. */
const LONGEST_COLUMN = 24;

const UNREAD = "not-read-by-import";

/** Whether a string that the provider does not mark as sensitive is a secret, by its form or by its name. */
function isPlainSecret({ text, names, label, isUnderKey, argument }: WrittenString): boolean {
  if (holdsCredential(text)) return true;
  const name = label ?? names.at(-1) ?? "";
  // In a provider that we know, an argument such as `secret` which is not sensitive only names one.
  const isKnownArgument = label === undefined && !isUnderKey && argument.parent.schema !== undefined;
  const isColumn = /(?:primary|secondary).?key$/i.test(name) && text.length <= LONGEST_COLUMN;
  return !isKnownArgument && !isColumn && soundsSecret(name) && !NO_SECRET.some((pattern) => pattern.test(text));
}

/** Gives values to the arguments that the file cannot hold: secrets, and what import does not read. */
export class Supplier {
  private readonly nextNumber = new Map<string, number>();

  /** `taken` has the names of the module's variables. */
  constructor(private readonly taken: Set<string>) {}

  /** A secret that the engine left out. Unless import is known to read it, no value for it can match the object's. */
  supplySecret(generated: GeneratedResource, argument: DraftArgument): void {
    const path = pathOf(argument);
    const isRead = this.isRead(generated, path);
    writeInstead(argument, this.variable(generated, path, isRead));
    // A set has no indexes, so `ignore_changes` names the whole of a nested block.
    if (!isRead) generated.ignored.add(topNameOf(argument));
  }

  /** A required argument that is null was not read. */
  supplyRequired(generated: GeneratedResource, argument: DraftArgument): void {
    if (argument.isHidden) {
      this.supplySecret(generated, argument);
      return;
    }
    const path = pathOf(argument);
    const fix = "Write the value that the object has.";
    if (argument.parent.parent) {
      generated.left.push(generated.remark(`${path} is required, and import did not read it.`, fix));
      return;
    }
    writeInstead(argument, UNREAD);
    generated.ignored.add(path);
    const message = `Import does not read ${path}, which is required. It has a placeholder, whose changes are ignored.`;
    generated.left.push(
      generated.remark(message, `${fix} The provider may refuse the placeholder, and would use it for a new object.`),
    );
  }

  /** The pack's placeholder for content that cannot be read, if it is one of a group of which one is needed. */
  supplyPlaceholder(generated: GeneratedResource, group: readonly string[]): boolean {
    const { placeholder } = generated.notes;
    if (!placeholder || !group.includes(placeholder.argument)) return false;
    this.set(generated, placeholder.argument, placeholder.value);
    generated.ignored.add(placeholder.argument);
    const message = `Import cannot read ${placeholder.stands}. ${placeholder.argument} has a placeholder whose changes are ignored, so no apply overwrites it.`;
    generated.done.push(generated.remark(message));
    return true;
  }

  /** The secrets that the object holds, and that an apply would clear if they were left out. */
  supplyReadSecrets(generated: GeneratedResource): void {
    const { body, evidence, notes } = generated;
    // A pack's word holds for most objects of a type, and a plan's for this one.
    const usual = evidence.before || evidence.readSecrets.size > 0 ? [] : (notes.readSecrets ?? []);
    for (const name of new Set([...evidence.readSecrets, ...usual])) {
      const argument = body.arguments.find((each) => each.name === name);
      const isCleared = argument
        ? argument.isHidden && !isSet(argument) && !isComputed(argument)
        : evidence.changing.has(name);
      if (isCleared) this.set(generated, name, this.variable(generated, name, true));
    }
  }

  /** The secrets that the provider does not know for such, and that the engine has written into the file. */
  replacePlainSecrets(generated: GeneratedResource): void {
    const tags = generated.resource.provider.declaration?.tagArguments;
    for (const each of stringsIn(generated.body)) {
      if (!isPlainSecret(each) || tags?.includes(each.argument.name)) continue;
      // A key is the user's text, so only its plain words go into a name or a message.
      const key = wordsOf(each.label ?? each.names.at(-1) ?? "")
        .join("_")
        .slice(0, 60);
      generated.rewritten.set(each.expression, this.variable(generated, key || "secret", true));
    }
  }

  private isRead({ evidence, notes }: GeneratedResource, path: string): boolean {
    return evidence.readSecrets.has(path) || (!evidence.before && (notes.readSecrets?.includes(path) ?? false));
  }

  private set(generated: GeneratedResource, name: string, value: HclValue): void {
    const argument = generated.body.arguments.find((each) => each.name === name);
    if (!argument) generated.added.set(name, value);
    else writeInstead(argument, value);
  }

  private variable(generated: GeneratedResource, path: string, mustMatch: boolean): HclValue {
    const stem = `${generated.resource.name}_${path.replaceAll(".", "_")}`;
    let name = stem;
    while (this.taken.has(name)) {
      const number = this.nextNumber.get(stem) ?? 2;
      this.nextNumber.set(stem, number + 1);
      name = `${stem}_${number}`;
    }
    this.taken.add(name);
    generated.variables.push(name);
    const fix = mustMatch
      ? `Set TF_VAR_${name} to the value that the object has now. An apply would write any other.`
      : `Set TF_VAR_${name}. Its changes are ignored, so it is used only if the object is made anew.`;
    generated.left.push(generated.remark(`The secret ${path} comes from var.${name}, which has no value yet.`, fix));
    return code(`var.${name}`);
  }
}
