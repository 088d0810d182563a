import { markedConfig } from "../provider/marked-config.js";
import type { Block, Values } from "../provider/schema.js";
import { SUBSCRIPTION } from "./mock-proxy.js";
import { mapValues, marker } from "./templates.js";

const MARKERS = /Zq\d+x|cccccccc-0000-4000-8000-\d{12}/g;

/** A configuration whose texts can be found again in an ID. An argument is a plain marker until it is given a shape. */
export class MarkedArguments {
  readonly values: Values;
  /** The placeholder that each marker stands for. */
  private readonly placeholders = new Map<string, string>([[SUBSCRIPTION, "subscription"]]);

  /** It has the required arguments, and these optional ones. */
  constructor(block: Block, optional: readonly string[]) {
    this.values = markedConfig(block, { argument: ({ name }) => optional.includes(name), blocks: false }).values;
    for (const [name, value] of Object.entries(this.values)) {
      if (typeof value === "string") this.values[name] = this.mark(name);
    }
  }

  /** Makes an argument an ID like this one, with a subscription and names of its own. */
  shapeLike(argument: string, example: string): void {
    this.values[argument] = mapValues(example, (key, value) =>
      /^default$/i.test(value) ? value : this.mark(`${argument}.${key}`),
    );
  }

  /** The argument whose marker comes first in a text. */
  firstMentionedIn(text: string): string | undefined {
    const [first = ""] = text.match(MARKERS) ?? [];
    return this.placeholders.get(first)?.replace(/\..*/, "");
  }

  /** The template of an ID. Undefined where the provider has changed a value, or taken one from elsewhere. */
  templateOf(id: string): string | undefined {
    const template = id
      .replaceAll(SUBSCRIPTION, "{subscription}")
      .replace(MARKERS, (found) => `{${this.placeholders.get(found) ?? "?"}}`);
    return /\{\?\}|z[qr]\d+x|[0-9a-f]{8}-[0-9a-f]{4}-|\/70\d\d\b/i.test(template) ? undefined : template;
  }

  private mark(placeholder: string): string {
    const serial = this.placeholders.size;
    const value = placeholder.endsWith(".subscriptions")
      ? `cccccccc-0000-4000-8000-${String(serial).padStart(12, "0")}`
      : marker(serial);
    this.placeholders.set(value, placeholder);
    return value;
  }
}
