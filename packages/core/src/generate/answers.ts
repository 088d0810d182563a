import { formatAddress } from "../address/address.js";
import { parseAddress } from "../address/parse-address.js";
import { asDocument } from "../load/options.js";
import { parseDocument, type Document } from "../source/document.js";
import type { Content } from "../source/files.js";
import { InputError } from "../source/input-error.js";

/** `aws --output text` prints None for no match. */
const PLACEHOLDER = /^(?:None|null|TODO|TBD|<.*>|\[\s*\])?$/;

/** The start of a string or a list of strings, as a query prints them in JSON. */
const JSON_TEXT = /^(?:\[\s*)?"/;

/** A query prints several matches with tabs or line ends between them, which a shell may have turned into spaces. */
function holdsSeveral(answer: string): boolean {
  if (/[\t\r\n]/.test(answer)) return true;
  // A name may have spaces too, but its words are not all long, and alike in length and in how they start.
  const [first = "", ...others] = answer.split(/ +/);
  const isAlike = (other: string): boolean => other.length === first.length && other.startsWith(first.slice(0, 3));
  return first.length >= 8 && others.length > 0 && others.every(isAlike);
}

/** What is wrong with an answer whatever its type, as a clause. It never quotes the answer, which may be a secret. */
function faultOf(answer: unknown): string | undefined {
  const several = "holds several values, so the query matched several objects. Keep the one that this resource means";
  if (Array.isArray(answer) && answer.length > 1) return several;
  if (typeof answer !== "string" || PLACEHOLDER.test(answer.trim())) return "is not an ID in a string";
  if (JSON_TEXT.test(answer.trim())) return "still has the quotes of JSON around it. Give the bare ID";
  return holdsSeveral(answer.trim()) ? several : undefined;
}

/** Reads the answers to `generate`'s queries, by address. */
export function readAnswers(given: Content | Document | undefined): Map<string, string> {
  const answers = new Map<string, string>();
  if (given === undefined) return answers;
  const document = asDocument(given, "the answers");
  const json = parseDocument(document, 'It holds IDs by address: { "aws_vpc.main": "vpc-0a1b" }.');
  for (const [key, answer] of Object.entries(json)) {
    const address = parseAddress(key);
    if (!address) {
      const quoted = JSON.stringify(key);
      throw new InputError(`${document.name}: the key ${quoted} is not the address of a resource instance.`);
    }
    const fault = faultOf(answer);
    if (fault) throw new InputError(`${document.name}: the answer for ${key} ${fault}.`);
    answers.set(formatAddress(address), String(answer).trim());
  }
  return answers;
}
