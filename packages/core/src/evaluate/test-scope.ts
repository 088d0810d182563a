import { parseExpression } from "../syntax/parse-expression.js";
import { LIMITS } from "../source/limits.js";
import type { Value } from "../value/value.js";
import { evaluate } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { bytesOf } from "./functions/bytes.js";
import type { Host, Scope } from "./scope.js";

/** What an expression under test can see. */
export interface Setting {
  readonly names?: Readonly<Record<string, Value>>;
  readonly files?: Readonly<Record<string, string>>;
  readonly engine?: Host["engine"];
}

/** A scope for tests, with a full budget. */
export function testScope({
  names = {},
  files = {},
  engine = { product: "terraform", version: "1.15.5" },
}: Setting = {}): Scope {
  const contents = new Map(Object.entries(files));
  return {
    resolve(reference) {
      const value = Object.hasOwn(names, reference.root) ? names[reference.root] : undefined;
      if (!value) throw new ExpressionError("Nothing of this name is declared.", reference);
      return { value, used: 0 };
    },
    host: {
      engine,
      work: LIMITS.work,
      readFile(path) {
        const content = contents.get(path);
        return content === undefined ? "missing" : bytesOf(content);
      },
      listFiles(directory) {
        const prefix = `${directory}/`.replace(/^\.\//, "");
        return [...contents.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
      },
    },
  };
}

/** Parses and evaluates a text. A syntax error is thrown like any other. */
export function evaluateText(text: string, setting?: Setting): Value {
  const file = { path: "test.tf", text };
  const { expression, diagnostics } = parseExpression(file);
  if (!expression) throw new ExpressionError(diagnostics[0]?.message ?? "", { file, start: 0, end: 0 });
  return evaluate(expression, testScope(setting));
}
