import type { Attribute } from "../provider/schema.js";
import { fill, type Shape } from "./shape.js";
import type { TypeProber } from "./type-prober.js";

/** Gives an argument a value that is not zero, and that the code which normalises it can read. */
export type Sampler = (argument: Attribute) => unknown;

/** What a made-up value holds, and no default does. The last two are the probed providers' settings. */
export const MADE_UP = /sample|7919|own-|us-west-2/;

const DOCUMENT = /(^|_)(policy|document|json|definitions?|pattern|schema)$/;
/** How the SDK and the framework list the values that an argument takes. */
const CHOICES = [
  /expected (?:[\w.]*\.)?(\w+) to be one of \["?([^\s"\]]+)/,
  /(\w+) +Given Value: \S+ +Valid Values: \[([^\s\]]+)/,
];

function plainSample({ name, type }: Attribute): unknown {
  const text = /arns?$/.test(name) ? "arn:aws:svc:us-west-2:123456789012:kind/sample" : "sample";
  if (type === '"string"') return DOCUMENT.test(name) ? "{}" : text;
  if (/^\["(list|set)","string"\]$/.test(type)) return [text];
  return { '"number"': 7919, '"bool"': true, '["map","string"]': { key: text } }[type] ?? null;
}

/** The samples for one type. Where the provider lists the values of an argument, the first is taken. */
export async function samplerFor(prober: TypeProber, shape: Shape): Promise<Sampler> {
  const config = fill(shape, {
    value: (argument) => (argument.required ? plainSample(argument) : null),
    has: () => true,
  });
  // A protocol is looked up while a set is hashed, and one that does not exist crashes the provider.
  const chosen = new Map([["protocol", "tcp"]]);
  for (const error of await prober.validate(config)) {
    const [, name, first] = CHOICES.map((pattern) => pattern.exec(error)).find(Boolean) ?? [];
    if (name !== undefined && first !== undefined) chosen.set(name, first);
  }
  return (argument) => (argument.type === '"string"' ? chosen.get(argument.name) : undefined) ?? plainSample(argument);
}
