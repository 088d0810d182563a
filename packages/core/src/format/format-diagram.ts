import type { Diagram, DiagramNode } from "../listings/draw-diagram.js";
import { groupBy } from "../source/group-by.js";
import { inert, visible } from "./page.js";

const COLORS = {
  clear: { line: "#57606a", fill: "#f6f8fa" },
  risky: { line: "#bf8700", fill: "#fff8c5" },
  blocked: { line: "#cf222e", fill: "#ffebe9" },
} as const;
const LONGEST = 60;

let segmenter: Intl.Segmenter | undefined;

/** A long text is cut before the character that crosses the limit, which may take several code units. */
function clipped(text: string): string {
  if (text.length <= LONGEST) return visible(text);
  segmenter ??= new Intl.Segmenter("en");
  const crossing = segmenter.segment(text.slice(0, LONGEST + 1)).containing(LONGEST - 1);
  return visible(`${text.slice(0, crossing?.index)}…`);
}

const MERMAID_SHAPES: Readonly<Record<DiagramNode["kind"], readonly [string, string]>> = {
  module: ["[[", "]]"],
  provider: ["([", "])"],
  import: ["[", "]"],
  cause: ["(", ")"],
  fault: ["{{", "}}"],
};

/** Mermaid reads Markdown, HTML, icons and its own directives within a label, so all but plain text is an entity. */
const mermaidText = (text: string): string =>
  clipped(text).replace(
    /[^\p{L}\p{N} ,/._:-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\.(?= )|:(?![ \d])/gu,
    (character) => `#${character.codePointAt(0) ?? 0};`,
  );

function mermaid({ nodes, edges }: Diagram): string[] {
  const boxes = nodes.map(({ id, kind, lines, verdict }) => {
    const [open, close] = MERMAID_SHAPES[kind];
    return `${id}${open}"${lines.map(mermaidText).join("<br>")}"${close}:::${verdict}`;
  });
  const marked = groupBy(edges.keys(), (index) =>
    edges[index]?.verdict === "clear" ? undefined : edges[index]?.verdict,
  );
  const body = [
    ...boxes,
    ...edges.map(({ from, to, kind }) => `${from} ${kind === "manages" ? "-.->" : "-->"} ${to}`),
    ...Object.entries(COLORS).map(
      ([name, { line, fill }]) => `classDef ${name} fill:${fill},stroke:${line},color:#1f2328`,
    ),
    ...[...marked].map(
      ([verdict, indexes]) => `linkStyle ${indexes.join(",")} stroke:${COLORS[verdict].line},stroke-width:3px`,
    ),
  ];
  return ["flowchart LR", ...body.map((line) => `  ${line}`)];
}

const DOT_SHAPES = { module: "folder", provider: "ellipse", import: "box", cause: "note", fault: "octagon" } as const;

const dotText = (text: string): string => clipped(text).replaceAll("&", "&amp;").replace(/["\\]/g, "\\$&");

function dot({ nodes, edges }: Diagram): string[] {
  const body = [
    "rankdir=LR",
    'node [fontname="Helvetica", fontsize=11, style=filled]',
    ...nodes.map(({ id, kind, lines, verdict }) => {
      const { line, fill } = COLORS[verdict];
      return `${id} [label="${lines.map(dotText).join("\\n")}", shape=${DOT_SHAPES[kind]}, color="${line}", fillcolor="${fill}"]`;
    }),
    ...edges.map(({ from, to, kind, verdict }) => {
      const style = `${verdict === "clear" ? "" : ", penwidth=2.5"}${kind === "manages" ? ", style=dashed" : ""}`;
      return `${from} -> ${to} [color="${COLORS[verdict].line}"${style}]`;
    }),
  ];
  return ["digraph imports {", ...body.map((line) => `  ${line}`), "}"];
}

/** A diagram as Mermaid or as Graphviz's DOT. */
export const formatDiagram = (diagram: Diagram, language: "mermaid" | "dot"): string =>
  `${(language === "dot" ? dot : mermaid)(diagram).map(inert).join("\n")}\n`;
