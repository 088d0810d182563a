import { isObject, type JsonObject } from "../source/document.js";
import { groupBy } from "../source/group-by.js";
import { holdsCredential, holdsPassword, soundsSecret } from "../source/secret-words.js";
import { decodeJson } from "./live-values.js";

/** A shorter secret of one object would be found in the values of others by chance. */
const SHORTEST_COPY = 8;

/** The strings within a value, also within its JSON. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return value === "" ? [] : [value, ...textsIn(decodeJson(value))];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** What providers call the settings that they hand to a program. People keep secrets there under any name. */
const HOLDS_SETTINGS =
  /^(?:env|environment|variables|environment_?variables?|env_?vars?|app_settings|default_arguments|headers?|custom_headers?|data|user_data\w*|metadata_startup_script)$/i;

/** Words, small numbers and ARNs. Any other value of such a setting may be a secret. */
const PLAIN = /^(?:(?:[a-z]{1,15}|[A-Z]{1,15}|\d{1,5})(?:[-._/](?:[a-z]{1,15}|\d{1,3})){0,6}|arn:[\w:/*.-]+)$/;

/** Whoever has the URL of a webhook, or one with a signature, may be able to use it. */
const URL_WITH_ACCESS = /\/webhooks?\/|[?&;](?:sig|key|token|code|password|AccountKey)=/i;

/** The strings in a value that their names, their form or their place give away as secrets. */
function suspected(value: unknown, isSetting: boolean): string[] {
  if (typeof value === "string") {
    const decoded = decodeJson(value);
    if (decoded) return suspected(decoded, isSetting);
    const isSecret =
      holdsPassword(value) ||
      holdsCredential(value) ||
      URL_WITH_ACCESS.test(value) ||
      (isSetting && !PLAIN.test(value));
    return isSecret && value !== "" ? [value] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item) => suspected(item, isSetting));
  if (!isObject(value)) return [];
  // In a pair such as { name = "DB_PASSWORD", value = "…" }, the name is no secret.
  const isPair = Object.keys(value).length <= 3 && "value" in value && ("name" in value || "key" in value);
  if (isPair) {
    const name = value.name ?? value.key;
    return typeof name === "string" && soundsSecret(name) ? textsIn(value.value) : suspected(value.value, isSetting);
  }
  return Object.entries(value).flatMap(([key, member]) => {
    if (typeof member === "string" && soundsSecret(key)) return textsIn(member);
    // A tag or a label may be called Environment too.
    const holdsSettings = HOLDS_SETTINGS.test(key) && (typeof member === "object" || /_(?:data|script)/.test(key));
    return suspected(member, isSetting || holdsSettings);
  });
}

function atPath(value: unknown, path: readonly string[]): unknown[] {
  const [first, ...rest] = path;
  if (first === undefined) return [value];
  if (Array.isArray(value)) return value.flatMap((item) => atPath(item, path));
  return isObject(value) ? atPath(value[first], rest) : [];
}

/** The strings at the paths of an object's sensitive attributes. */
export const declaredSecrets = (attributes: JsonObject, paths: readonly string[]): string[] =>
  paths.flatMap((path) => atPath(attributes, path.split(".")).flatMap(textsIn));

/** What may be a secret in an object's other attributes. */
export const suspectedSecrets = (attributes: JsonObject): string[] => suspected(attributes, false);

/** The declared secrets of all objects. One may have been copied into an argument that nothing marks. */
export class KnownSecrets {
  /** By their first characters, so that a search does not go through all of them. */
  private readonly byStart: Map<string, string[]>;

  constructor(secrets: readonly string[]) {
    const long = [...new Set(secrets)].filter(({ length }) => length >= SHORTEST_COPY);
    this.byStart = groupBy(long, (secret) => secret.slice(0, SHORTEST_COPY));
  }

  /** Whether a value holds any of them, or is one of the `own` secrets of its object. */
  areIn(value: unknown, own: readonly string[]): boolean {
    return textsIn(value).some((text) => own.includes(text) || this.areInText(text));
  }

  private areInText(text: string): boolean {
    if (this.byStart.size === 0) return false;
    for (let at = 0; at + SHORTEST_COPY <= text.length; at++) {
      const sharing = this.byStart.get(text.slice(at, at + SHORTEST_COPY));
      if (sharing?.some((secret) => text.startsWith(secret, at))) return true;
    }
    return false;
  }
}
