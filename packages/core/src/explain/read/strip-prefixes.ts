import { escapePattern } from "../../source/escape.js";
import { once } from "../../source/once.js";

const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?: ?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?`;
const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\d\d?[-/]\w{1,3}[-/]\d{4} |(?:\w{3}, \d\d )?\w{3} [ \d]{2,4} )?${CLOCK}`;

/** What wrappers put before each line. Each takes one space with it, and leaves the engine's own indentation. */
const prefix = once(
  () =>
    new RegExp(
      [
        // GitLab follows its timestamp with the number of the stream.
        String.raw`${TIME}(?: \d\d[OE]\+?)?(?: GMT)?:?`,
        String.raw`\[(TRACE|DEBUG|INFO|WARN|ERROR)\]`,
        // Jenkins' timestamps, and the names of units, stages and containers.
        String.raw`\[(?!id=|"|\d{1,4}\])[^\]\n]{1,200}\](?= |$)`,
        // Markdown's quotes, and the commands of GitHub Actions and Azure Pipelines.
        String.raw` {0,3}>|##\[\w{1,12}\]|::(?:error|warning|debug|group)::(?:std(?:err|out):)?`,
        // Terragrunt from 0.67, and before.
        String.raw`(?:STDOUT|STDERR|ERROR|INFO|WARN|DEBUG) {1,3}(?=\S)(?:\[[^\]]{1,200}\] )?(?:(?:terraform|tofu)(?:\.exe)?:)?`,
        String.raw`(?:STDOUT|STDERR)$|(?:terraform|tofu)(?:\.exe)? ?:(?= |$)|(?:ERRO|WARN|INFO)\[\d{4}\]`,
        String.raw`time=\S{1,40} level=\w{1,8} (?:prefix=\S{1,200} +)?(?:(?:binary|tf-path)=\S{1,200} )?msg=`,
        // The job and step of `gh run view --log`, Cloud Build's step, and a service of Docker Compose.
        String.raw`[^\t]{1,100}\t[^\t]{1,100}\t(?=\d{4}-)|Step #\d{1,3}(?: - "[^"]{1,100}")?:|[\w.-]{1,60}[-_]\d{1,3} {1,40}\|`,
      ].join("|"),
      "y",
    ),
);

const ENGINE_TIME = /(?:\d{4}\/\d\d\/\d\d [\d:]{8}|T[\d:]{8}\.\d{3}(?:Z|[+-]\d{4})) $/;
const MOST_PREFIXES = 8;

/** A line without the prefixes that CI systems, wrappers and `TF_LOG` are known to add. */
export function stripPrefixes(line: string): { text: string; level: string | undefined } {
  const pattern = prefix();
  let at = 0;
  let level: string | undefined;
  for (let count = 0; count < MOST_PREFIXES; count++) {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (!match) break;
    // Pipelines have an INFO too, but not after a timestamp like the engine's.
    if (match[1] !== "INFO" || ENGINE_TIME.test(line.slice(0, at))) level ??= match[1];
    at = pattern.lastIndex + Number(line[pattern.lastIndex] === " " || line[pattern.lastIndex] === "\t");
  }
  return { text: line.slice(at), level };
}

/** Matches a prefix that no pattern knows, with other digits in it. */
export function prefixLike(sample: string): RegExp {
  const literal = escapePattern(sample.trim());
  return new RegExp(`^ {0,8}${literal.replace(/\d+/g, "\\d{1,20}").replace(/ +/g, " {1,40}")} ?`);
}
