import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { goFunctions, isNeverRead, type Lifecycle, readLifecycle } from "../provider/go-source.js";
import { mustFind } from "../update/pack-update.js";
import { comparesExactly, setsFromId } from "./read-spelling.js";

/** What the source says of one resource type. */
export interface TypeSource {
  /** The parser that the importer calls: `commonids.Subnet`, or `own.Subnet` for one that the provider has itself. */
  readonly parser: string | undefined;
  readonly hasIdentity: boolean;
  /** Whether it is certain that neither the importer nor the read gives an argument a value. */
  isNeverRead(argument: string): boolean;
  /** Whether the read spells an argument as the ID does, whatever the API answers. */
  isReadFromId(argument: string): boolean;
  /** Whether any change of an argument replaces the object, even one of letter case. */
  isComparedExactly(argument: string): boolean;
  /** Undefined for a typed resource, whose functions are not followed. */
  readonly lifecycle?: Lifecycle | undefined;
}

function parserIn(importer: string): string | undefined {
  const [, goPackage = "", name] =
    /(\w+)\.(?:Parse|Validate)?(\w+?)I[Dd](?:Insensitively)?\b(?!\(\))/.exec(importer.replace(/pluginsdk\.\w+/g, "")) ??
    [];
  return name && `${/parse|validat/i.test(goPackage) ? "own" : goPackage}.${name}`;
}

function describeUntyped(constructor: string, functions: ReadonlyMap<string, string>): TypeSource {
  const importer = /^\t\tImporter: .*?(?=^\t\t\w+:)/ms.exec(constructor)?.[0] ?? "";
  // An importer is often a function that is passed by name, or that another function makes.
  const named = (importer.match(/\w+/g) ?? []).map((word) => functions.get(word) ?? "");
  const withImporter = constructor.replace(
    importer,
    () => `\t\tImporter: ${[importer, ...named].join(" ").replaceAll("\n", " ")}\n\t\t}\n`,
  );
  const lifecycle = readLifecycle(withImporter, (name) => functions.get(name));
  const schema = functions.get(/^\t\tSchema: +(\w+)\(\)/m.exec(constructor)?.[1] ?? "") ?? constructor;
  // A lifecycle has the names of arguments without their underscores.
  const setter = (argument: string) => new RegExp(`d\\.Set\\("${argument.replaceAll("_", "")}", (.*)\\)$`, "gm");
  return {
    parser: parserIn(importer),
    hasIdentity: importer.includes("ValidatingIdentity"),
    isNeverRead: (argument) => lifecycle !== undefined && isNeverRead(lifecycle, argument),
    isReadFromId: (argument) => setsFromId(lifecycle?.read ?? "", setter(argument)),
    isComparedExactly: (argument) => comparesExactly(schema, argument),
    lifecycle,
  };
}

/** A typed resource keeps its arguments in the fields of a model, which its read fills. */
function describeTyped(receiver: string, file: string): TypeSource {
  const method = (name: string): string | undefined =>
    new RegExp(`^func \\((?:\\w+ )?\\*?${receiver}\\) ${name}\\(.*?^\\}`, "ms").exec(file)?.[0];
  const fieldOf = (argument: string): string | undefined =>
    new RegExp(`(\\w+) +\\S+ +\`tfschema:"${argument}[",]`).exec(file)?.[1];
  // Deeper fields of the same name belong to nested blocks.
  const setter = (field: string) =>
    new RegExp(`^(?:\\t{4,5}${field}: +|\\t+(?:state|model)\\.${field} = )(.*?),?$`, "gm");
  const mentionedOutside = (argument: string): boolean => {
    const field = fieldOf(argument);
    const rest = ["Arguments", "Create", "Update"].reduce((text, name) => text.replace(method(name) ?? "", ""), file);
    return field === undefined || new RegExp(`\\b${field}(?::|[\\w., ]* = )|Set\\("${argument}"`).test(rest);
  };
  return {
    parser: parserIn(method("IDValidationFunc")?.replace(/^.*\n/, "") ?? ""),
    hasIdentity: method("Identity") !== undefined,
    isNeverRead: (argument) => /metadata\.Encode\(/.test(method("Read") ?? "") && !mentionedOutside(argument),
    isReadFromId(argument) {
      const field = fieldOf(argument);
      return field !== undefined && setsFromId(method("Read") ?? "", setter(field));
    },
    isComparedExactly: (argument) => comparesExactly(method("Arguments") ?? "", argument),
  };
}

function readService(folder: string): [string, TypeSource][] {
  const names = readdirSync(folder).filter((name) => /(?<!_test)\.go$/.test(name));
  const files = names.map((name) => readFileSync(join(folder, name), "utf8"));
  const functions = goFunctions(files.join("\n"));
  const found: [string, TypeSource][] = [];
  for (const file of files) {
    for (const [, type = "", name = ""] of file.matchAll(/"(azurerm_\w+)"(?::|\] =) +(\w+)\(\)/g)) {
      const constructor = functions.get(name) ?? "";
      if (/data_?source/i.test(name) && !constructor.includes("Delete:")) continue;
      found.push([type, describeUntyped(constructor, functions)]);
    }
    const typed = /^func \((?:\w+ )?\*?(\w+)\) ResourceType\(\) string \{\s+return (?:"(\w+)"|(\w+))/gm;
    for (const [, receiver = "", literal, constant = ""] of file.matchAll(typed)) {
      const type = literal ?? new RegExp(`\\b${constant} += "(\\w+)"`).exec(files.join("\n"))?.[1];
      if (type && new RegExp(`${receiver}\\) Delete\\(`).test(file)) found.push([type, describeTyped(receiver, file)]);
    }
  }
  // A type that is about to be renamed is registered under a variable.
  const registration = files[names.indexOf("registration.go")] ?? "";
  const renamed = [...registration.matchAll(/Name :?= "(azurerm_\w+)"/g)].map(([, type = ""]) => type);
  return [...renamed.map((type): [string, TypeSource] => [type, describeUntyped("", functions)]), ...found];
}

/** The resource types of a checkout. Those behind a feature flag are among them, so it may have more than the binary. */
export function readSource(checkout: string): Map<string, TypeSource> {
  const root = join(checkout, "internal/services");
  const services = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return mustFind(new Map(services.flatMap(({ name }) => readService(join(root, name)))), "resource type");
}
