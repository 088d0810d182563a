import { joinPath } from "../source/path.js";
import type { Span } from "../source/span.js";
import { quote } from "../syntax/quote.js";
import type { Value } from "../value/value.js";
import { SIGNATURE } from "./cache.js";
import type { Configuration } from "./configuration.js";
import { plainContents, renderContents, type Contents } from "./render-contents.js";
import { objectSettings, type Settings } from "./settings.js";
import { flagOf, textOf } from "./values.js";

/** A file that a `generate` block or `remote_state` writes. */
export interface GeneratedFile {
  /** From the folder that the engine runs in. */
  readonly name: string;
  readonly contents: Contents;
  readonly at: Span;
}

/** The files that Terragrunt writes, and those that it may write and we cannot read. */
export interface Generation {
  readonly files: ReadonlyMap<string, GeneratedFile>;
  /** The name is missing where that is unknown too. */
  readonly unread: readonly {
    readonly name: string | undefined;
    readonly cause: Value | undefined;
    readonly at: Span;
  }[];
  /** The names that `if_exists = "skip"` leaves alone once they are there. */
  readonly writtenOnce: ReadonlySet<string>;
  readonly hasDisabledImports: boolean;
}

function contentsOf(settings: Settings): Contents | undefined {
  const written = settings.written("contents");
  if (written) return renderContents(written.expression, written.file);
  const value = settings.get("contents");
  return value?.kind === "string" && value.marks === 0 ? plainContents(value.value, settings.at) : undefined;
}

function backendBlock(remoteState: Settings): Contents | undefined {
  const type = textOf(remoteState.get("backend"));
  return type === undefined
    ? undefined
    : plainContents(`terraform {\n  backend ${quote(type)} {}\n}\n`, remoteState.at);
}

/** Works out what is generated. `existing` gives the text of a file that is there before. */
export function generateFiles(
  configuration: Configuration,
  existing: (name: string) => string | undefined,
): Generation {
  const files = new Map<string, GeneratedFile>();
  const unread: Generation["unread"][number][] = [];
  const writtenOnce = new Set<string>();
  let hasDisabledImports = false;

  function generate(settings: Settings, render: () => Contents | undefined): void {
    const { at } = settings;
    const isDisabled = flagOf(settings.get("disable"), false);
    if (isDisabled) {
      hasDisabledImports ||= /^[ \t]*import[ \t]*\{/m.test(render()?.text ?? "");
      return;
    }
    const path = textOf(settings.get("path"));
    const name = path === undefined ? undefined : joinPath(".", path);
    const contents = isDisabled === false && name !== undefined ? render() : undefined;
    if (name === undefined || !contents) {
      const cause = ["disable", "path", "contents"].map(settings.get).find((each) => each?.kind === "unknown");
      unread.push({ name, cause, at });
      return;
    }

    const policy = textOf(settings.get("if_exists"));
    if (policy === "skip") writtenOnce.add(name);
    const before = files.has(name) ? SIGNATURE : existing(name);
    if (before !== undefined && policy === "skip") return;
    const isHandWritten = before?.split("\n", 1)[0]?.includes(SIGNATURE) === false;
    if ((before !== undefined && policy === "error") || (isHandWritten && policy === "overwrite_terragrunt")) {
      configuration.reading.faults.push({
        kind: "generate",
        message: `${name} exists already${policy === "error" ? "" : " and was not generated"}, so if_exists = "${policy}" stops Terragrunt.`,
        fix: "Give the generated file another path, or delete the one that is there.",
        at,
      });
    }
    files.set(name, { name, contents, at });
  }

  for (const settings of configuration.generates().values()) generate(settings, () => contentsOf(settings));
  const remoteState = configuration.remoteState();
  const target = remoteState?.get("generate");
  if (remoteState && target && target.kind !== "null") {
    const settings = objectSettings(target, remoteState.at);
    generate(settings, () => backendBlock(remoteState));
  }
  return { files, unread, writtenOnce, hasDisabledImports };
}
