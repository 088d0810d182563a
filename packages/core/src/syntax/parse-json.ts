import type { Diagnostic } from "../source/diagnostic.js";
import type { SourceFile, Span } from "../source/span.js";
import { BodyBuilder } from "./body-builder.js";
import { parseTemplate } from "./parse-expression.js";
import { readJson } from "./read-json.js";
import { diagnosticOf, Scanner } from "./scanner.js";
import type { Block, Body, Expression, ObjectConstructor } from "./tree.js";

/** How many labels `name` takes if it is a block type within these block types, else undefined. */
export type LabelsOf = (parents: readonly string[], name: string) => number | undefined;

interface Reading {
  readonly labelsOf: LabelsOf;
  readonly templates: boolean;
  readonly diagnostics: Diagnostic[];
}

/** Parses a `.tf.json` file. JSON cannot tell blocks from arguments, so `labelsOf` does. */
export function parseJsonBody(file: SourceFile, labelsOf: LabelsOf): { body: Body; diagnostics: Diagnostic[] } {
  return parse(file, { labelsOf, templates: true, diagnostics: [] });
}

/** Parses a `.tfvars.json` file, whose strings are plain text. */
export function parseJsonValues(file: SourceFile): { body: Body; diagnostics: Diagnostic[] } {
  return parse(file, { labelsOf: () => undefined, templates: false, diagnostics: [] });
}

function parse(file: SourceFile, reading: Reading): { body: Body; diagnostics: Diagnostic[] } {
  try {
    return { body: toBody(readJson(new Scanner(file)), [], reading), diagnostics: reading.diagnostics };
  } catch (error) {
    return { body: { attributes: [], blocks: [] }, diagnostics: [diagnosticOf(error)] };
  }
}

const nameOf = (key: Expression): string => (key.kind === "literal" ? String(key.value) : "");

/** The properties of an object, or of each object in an array. */
function propertiesOf(node: Expression, reading: Reading): ObjectConstructor["entries"] {
  return (node.kind === "tuple" ? node.items : [node]).flatMap((each) => {
    if (each.kind === "object") return each.entries;
    if (!isNull(each)) reading.diagnostics.push({ message: "Expected a JSON object.", at: each });
    return [];
  });
}

const isNull = (node: Expression): boolean => node.kind === "literal" && node.value === null;

function toBody(node: Expression, parents: readonly string[], reading: Reading): Body {
  const body = new BodyBuilder(reading.diagnostics);
  // The engine reads a variable's default and description without a scope, which leaves their strings as they are.
  const templates = reading.templates && parents.at(-1) !== "variable";
  for (const { key, value } of propertiesOf(node, reading)) {
    const name = nameOf(key);
    if (name === "//") continue;
    const labelCount = reading.labelsOf(parents, name);
    if (labelCount === undefined) {
      const expression = templates ? withTemplates(value) : value;
      body.add({ name, expression, file: key.file, start: key.start, end: value.end });
      continue;
    }
    const addBlocks = (content: Expression, labels: Block["labels"], { file, start, end }: Span): void => {
      if (labels.length < labelCount) {
        for (const each of propertiesOf(content, reading))
          addBlocks(each.value, [...labels, nameOf(each.key)], each.key);
      } else if (!isNull(content)) {
        for (const each of content.kind === "tuple" ? content.items : [content]) {
          const header = each === content ? { start, end } : { start: each.start, end: each.start + 1 };
          const braces = { open: each.start, close: each.end - 1 };
          const inner = toBody(each, [...parents, name], reading);
          body.blocks.push({ type: name, labels, ...inner, file, ...header, ...braces });
        }
      }
    };
    addBlocks(value, [], key);
  }
  return { attributes: body.attributes, blocks: body.blocks };
}

function withTemplates(node: Expression): Expression {
  if (node.kind === "tuple") return { ...node, items: node.items.map(withTemplates) };
  if (node.kind === "object") {
    const entries = node.entries.map(({ key, value }) => ({ key: withTemplates(key), value: withTemplates(value) }));
    return { ...node, entries };
  }
  if (node.kind !== "literal" || typeof node.value !== "string") return node;
  return /[$%]\{/.test(node.value) ? parseTemplate(node.value, node) : node;
}
