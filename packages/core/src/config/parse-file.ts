import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Diagnostic } from "../source/diagnostic.js";
import type { Content } from "../source/files.js";
import { isLocked, UNLOCK } from "../source/git-crypt.js";
import { sourceFile, type SourceFile } from "../source/span.js";
import { decodeText } from "../source/text.js";
import { parseBody } from "../syntax/parse-body.js";
import { parseJsonBody, parseJsonValues } from "../syntax/parse-json.js";
import type { Body } from "../syntax/tree.js";

/** A file of configuration or variables. */
export interface ParsedFile {
  readonly file: SourceFile;
  readonly body: Body;
  readonly diagnostics: readonly Diagnostic[];
  /** It is encrypted by git-crypt, so nothing of it could be read. */
  readonly isLocked?: boolean;
}

/** Keeps parsed files between inspections, so that only those whose text changed are parsed again. */
export type ParseCache = Map<string, ParsedFile>;

/** The block types that the JSON syntax cannot tell from arguments, by their parent, with their number of labels. */
const LABELS: Readonly<Record<string, Readonly<Record<string, number>> | undefined>> = {
  "": {
    resource: 2,
    data: 2,
    ephemeral: 2,
    module: 1,
    provider: 1,
    variable: 1,
    output: 1,
    check: 1,
    locals: 0,
    terraform: 0,
    import: 0,
    moved: 0,
    removed: 0,
  },
  terraform: { backend: 1, cloud: 0, required_providers: 0 },
  backend: { workspaces: 0 },
  cloud: { workspaces: 0 },
  variable: { validation: 0 },
  provider: { dynamic: 1 },
  resource: { lifecycle: 0, dynamic: 1, provisioner: 1, connection: 0 },
  data: { lifecycle: 0, dynamic: 1 },
  ephemeral: { lifecycle: 0, dynamic: 1 },
  module: { lifecycle: 0 },
  removed: { lifecycle: 0 },
  dynamic: { content: 0 },
  content: { dynamic: 1 },
};

function labelsOf(parents: readonly string[], name: string): number | undefined {
  const labels = LABELS[parents.at(-1) ?? ""];
  return labels && Object.hasOwn(labels, name) ? labels[name] : undefined;
}

/** The encodings that the engine refuses, though we can read them. */
function encodingFault(content: Content, file: SourceFile): Diagnostic | undefined {
  if (typeof content === "string") return undefined;
  const encoding = getBOMEncoding(content);
  const refused = (message: string, start = 0): Diagnostic => ({ message, at: { file, start, end: start } });
  if (encoding?.startsWith("utf-16")) {
    return refused(
      "The file is UTF-16, as PowerShell's > writes it, and the engine reads only UTF-8. Save it as UTF-8",
    );
  }
  if (file.path.endsWith(".json")) {
    return encoding ? refused("The engine refuses a JSON file with a byte order mark. Save it without one") : undefined;
  }
  const damaged = file.text.indexOf("\uFFFD");
  if (
    damaged < 0 ||
    content.some((byte, at) => byte === 0xef && content[at + 1] === 0xbf && content[at + 2] === 0xbd)
  ) {
    return undefined;
  }
  // Other encodings pass in a comment.
  const code = file.text.replace(/(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)/g, (comment) => " ".repeat(comment.length));
  const start = code.indexOf("\uFFFD");
  return start < 0 ? undefined : refused("The file is not UTF-8, which the engine requires. Save it as UTF-8", start);
}

function lockedFile(path: string): ParsedFile {
  const file = sourceFile(path, "");
  const at = { file, start: 0, end: 0 };
  const fault: Diagnostic = { message: `The file is encrypted by git-crypt. ${UNLOCK}`, at, code: "encrypted" };
  return { file, body: parseBody(file).body, diagnostics: [fault], isLocked: true };
}

/** Parses a configuration or variables file in the syntax that its name implies. */
export function parseFile(path: string, content: Content, role: "config" | "values", cache?: ParseCache): ParsedFile {
  if (isLocked(content)) return lockedFile(path);
  const text = decodeText(content);
  let parsed = cache?.get(path);
  if (parsed?.file.text !== text) {
    const file = sourceFile(path, text);
    if (!path.endsWith(".json")) parsed = { file, ...parseBody(file) };
    else parsed = { file, ...(role === "config" ? parseJsonBody(file, labelsOf) : parseJsonValues(file)) };
    cache?.set(path, parsed);
  }
  const fault = encodingFault(content, parsed.file);
  return fault ? { ...parsed, diagnostics: [fault, ...parsed.diagnostics] } : parsed;
}
