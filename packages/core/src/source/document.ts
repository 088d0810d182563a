import type { Content } from "./files.js";
import { InputError } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { formatPlace } from "./span.js";
import { decodeText } from "./text.js";

/** A state, a plan or another input that is given whole. The name is for messages. */
export interface Document {
  readonly name: string;
  readonly content: Content;
}

/** A JSON object whose members have not been checked. */
export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (json: unknown): json is JsonObject =>
  typeof json === "object" && json !== null && !Array.isArray(json);

/** The member as an object, or an empty one. */
export const objectOf = (json: unknown): JsonObject => (isObject(json) ? json : {});

/** The list, or an empty one for anything else. */
export const listOf = (json: unknown): readonly unknown[] => (Array.isArray(json) ? json : []);

/** The objects in a member that should be a list of them. */
export const objectsIn = (json: unknown): JsonObject[] => (Array.isArray(json) ? json.filter(isObject) : []);

export const textOf = (json: unknown): string | undefined => (typeof json === "string" ? json : undefined);

/** A document's text, within the limit of size. */
export function documentText({ name, content }: Document): string {
  if (content.length <= LIMITS.documentBytes) return decodeText(content);
  throw new InputError(`${name} is over the limit of ${LIMITS.documentBytes / 2 ** 20} MB.`);
}

/** Parses a document that must be a JSON object. `remedy` is a sentence that says how to make the right file. */
export function parseDocument(document: Document, remedy: string): JsonObject {
  const text = documentText(document);
  const refuse = (cause: string): never => {
    throw new InputError(`${cause}. ${remedy}`);
  };
  if (text.startsWith("PK\x03\x04")) refuse(`${document.name} is a binary plan file`);
  if (!/\S/.test(text)) refuse(`${document.name} is empty`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // The engine's own message quotes the text around the fault, which may be a secret.
    const position = Number(/at position (\d+)/.exec(String(error))?.[1]);
    if (position >= text.trimEnd().length || /end of (JSON|data)/.test(String(error))) {
      refuse(`${document.name} is cut short: its JSON ends in the middle`);
    }
    const file = { path: document.name, text };
    refuse(
      `${position >= 0 ? formatPlace({ file, start: position, end: position }) : document.name} is not valid JSON`,
    );
  }
  if (!isObject(json)) return refuse(`${document.name} is not a JSON object`);
  if ("encrypted_data" in json) refuse(`${document.name} is encrypted by OpenTofu`);
  return json;
}
