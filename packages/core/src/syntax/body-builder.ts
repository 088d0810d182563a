import type { Diagnostic } from "../source/diagnostic.js";
import { formatPlace } from "../source/span.js";
import type { Attribute, Block } from "./tree.js";

/** Up to this many arguments, a scan finds a duplicate faster than a map does. */
const FEW = 12;

/** Collects the content of one body, and reports arguments that are set twice. */
export class BodyBuilder {
  readonly attributes: Attribute[] = [];
  readonly blocks: Block[] = [];
  private byName: Map<string, Attribute> | undefined;

  constructor(readonly diagnostics: Diagnostic[]) {}

  add(attribute: Attribute): void {
    const { name } = attribute;
    const earlier = this.find(name);
    if (earlier) {
      const message = `The argument "${name}" is already set at ${formatPlace(earlier)}.`;
      this.diagnostics.push({ message, at: attribute });
      return;
    }
    this.attributes.push(attribute);
    this.byName?.set(name, attribute);
  }

  private find(name: string): Attribute | undefined {
    if (this.attributes.length < FEW) return this.attributes.find((each) => each.name === name);
    this.byName ??= new Map(this.attributes.map((each) => [each.name, each]));
    return this.byName.get(name);
  }
}
