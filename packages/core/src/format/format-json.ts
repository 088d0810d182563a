import { unicodeEscape } from "../source/escape.js";

/** Any result as JSON. What could drive a terminal or a CI log is escaped, and reads back the same. */
export const formatJson = (result: unknown): string =>
  `${JSON.stringify(result, undefined, 2).replace(/[\x7F-\x9F\u2028\u2029\u202A-\u202E\u2066-\u2069]|#(?=#(?:vso|teamcity)?\[)/g, unicodeEscape)}\n`;
