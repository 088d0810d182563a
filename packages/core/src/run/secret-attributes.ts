import type { TypeDeclaration } from "../model/type-declaration.js";
import { soundsSecret } from "../source/secret-words.js";
import { mapElements, SECRET, withMarks, type Value } from "../value/value.js";

/** Types whose whole point is a secret, and the attributes in which they keep it. */
const SECRET_TYPE = /_(?:password|passphrase|bytes|secrets?|secret_version|token|key|credentials?)$/;
const CONTENT = /^(?:result|values?|data|data_json|binary_data|hex|base64|key|\w+_value)$/;

/**
 * The paths of a type's attributes that hold secrets. State marks them only from Terraform 1.6 or so, and the
 * configuration never does. Where no pack has the provider's schema, they are those of `names` that sound secret.
 */
export function secretPathsOf(
  type: string,
  declaration: TypeDeclaration | undefined,
  names: readonly string[],
): readonly string[] {
  if (declaration?.sensitive) return declaration.sensitive;
  const isIdPart = (name: string): boolean => declaration?.id?.parts[name] !== undefined;
  return names.filter(
    (name) => !isIdPart(name) && (soundsSecret(name) || (CONTENT.test(name) && SECRET_TYPE.test(type))),
  );
}

function markPath(value: Value, path: readonly string[]): Value {
  const [first, ...rest] = path;
  if (first === undefined) return withMarks(value, SECRET);
  if ("items" in value) return mapElements(value, (item) => markPath(item, path));
  if (value.kind === "lazy") {
    const attribute = (name: string): Value | undefined => {
      const inner = value.attribute(name);
      if (inner && value.mayBeList && name === "0") return markPath(inner, path);
      return inner && name === first ? markPath(inner, rest) : inner;
    };
    return { ...value, attribute, whole: () => withMarks(value.whole(), SECRET) };
  }
  const inner = "entries" in value ? value.entries.get(first) : undefined;
  return inner && "entries" in value
    ? { ...value, entries: new Map(value.entries).set(first, markPath(inner, rest)) }
    : value;
}

/** The value of one attribute, with each secret in it marked. */
export function markSecrets(value: Value, name: string, secretPaths: readonly string[]): Value {
  let marked = value;
  for (const path of secretPaths) {
    if (path === name || path.startsWith(`${name}.`))
      marked = markPath(marked, path.slice(name.length).split(".").slice(1));
  }
  return marked;
}
