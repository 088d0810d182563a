/** A message as a sentence. The parser's and the evaluator's are clauses, and may start with a name. */
export const sentence = (text: string): string =>
  text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()) + (/[.?]$/.test(text) ? "" : ".");
