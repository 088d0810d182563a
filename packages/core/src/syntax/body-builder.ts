import type { Diagnostic } from "../source/diagnostic.js";
import { formatPlace } from "../source/span.js";
import type { Attribute, Block, Body } from "./tree.js";

/** Up to this many arguments, a scan finds a duplicate faster than a map does. */
const FEW = 12;

/** Where an argument stands among those of a body, or -1. */
export function positionOf({ attributes }: Body, name: string): number {
  // The hottest loop of a check. An iterator or a closure would be allocated until the code is optimised.
  for (let at = 0; at < attributes.length; at++) if (attributes[at]?.name === name) return at;
  return -1;
}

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
    if (this.attributes.length >= FEW) return this.index().get(name);
    const position = positionOf(this, name);
    return position < 0 ? undefined : this.attributes[position];
  }

  private index(): Map<string, Attribute> {
    return (this.byName ??= new Map(this.attributes.map((each) => [each.name, each])));
  }
}
