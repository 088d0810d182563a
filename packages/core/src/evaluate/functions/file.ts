import { setValue } from "../../value/set.js";
import { BOOL, DYNAMIC, setOf, STRING } from "../../value/type.js";
import { chosenBy, derive } from "../../value/unknown.js";
import type { UnknownValue, Value } from "../../value/value.js";
import { COST, spend } from "../budget.js";
import { textOperand } from "../operand.js";
import { base64Of, textOf } from "./bytes.js";
import {
  anything,
  beyondUs,
  define,
  fail,
  madeString,
  text,
  type Definition,
  type Family,
  type Site,
} from "./define.js";
import { basename, cleanPath, dirname, globToPattern } from "./path.js";
import { isMatch } from "./regex.js";
import { renderTemplate } from "./render-template.js";

/** Functions on paths, files and templates. */
export const fileFunctions = (): Family => ({
  basename: define([text], STRING, basename),
  dirname: define([text], STRING, dirname),
  abspath: define([text], STRING, (path, site) =>
    path.startsWith("/") ? cleanPath(path) : beyondUs(site, STRING, "abspath() depends on where the engine runs"),
  ),
  pathexpand: define([text], STRING, (path, site) => {
    if (/^~[^/\\]/.test(path)) fail(site, "another user's home directory cannot be expanded");
    return path.startsWith("~") ? beyondUs(site, STRING, "pathexpand() depends on who runs the engine") : path;
  }),
  file: fromFile(textOf),
  filebase64: fromFile(base64Of),
  fileexists: define([text], BOOL, (path, { scope, at }) => {
    const content = scope.host.readFile(path, at);
    return content !== "missing" && ("cause" in content ? derive(content, BOOL) : true);
  }),
  fileset: define([text, text], setOf(STRING), fileset),
  templatefile: define([text, anything], DYNAMIC, templatefile, { handles: "elements" }),
  templatestring: define([text, anything], STRING, templatestring, { handles: "elements" }),
});

function read(path: string, site: Site): Uint8Array | UnknownValue {
  const content = site.scope.host.readFile(path, site.at);
  if (content === "missing") fail(site, "there is no file at that path");
  if (!("cause" in content)) spend(site.scope.host, COST.error + content.length / 32, site.at);
  return content;
}

/** A function that takes a path, and makes a string of the file's bytes. */
export function fromFile(make: (bytes: Uint8Array, site: Site) => Value | string): Definition {
  return define([text], STRING, (path, site) => {
    const content = read(path, site);
    return "cause" in content ? derive(content, STRING) : make(content, site);
  });
}

function fileset(directory: string, glob: string, site: Site): Value {
  // Only the directory that the pattern's fixed start names is listed.
  const cleaned = cleanPath(`./${glob}`);
  const wildcard = cleaned.search(/[*?[{\\]/);
  const fixed = cleaned.slice(0, cleaned.lastIndexOf("/", wildcard < 0 ? undefined : wildcard) + 1);
  const pattern = globToPattern(cleaned.slice(fixed.length));
  const isPlain = pattern !== undefined && !/[*?[{]/.test(directory) && (directory !== "" || !glob.startsWith("/"));
  if (!isPlain) return beyondUs(site, setOf(STRING), "this pattern is not reproduced here");
  const files = site.scope.host.listFiles(
    fixed ? `${directory || "."}/${fixed.slice(0, -1)}` : directory || ".",
    site.at,
  );
  if ("cause" in files) return derive(files, setOf(STRING));
  return setValue(
    files.filter((file) => isMatch(pattern, file, site)).map((file) => madeString(fixed + file)),
    STRING,
  );
}

function templatefile(path: string, variables: Value, site: Site): Value {
  const content = read(path, site);
  return "cause" in content
    ? chosenBy(content, [variables])
    : renderTemplate(textOf(content, site), "file", variables, site);
}

function templatestring(template: string, variables: Value, site: Site): Value {
  const kind = site.at.args[0]?.kind;
  const isTerraform = site.scope.host.engine.product === "terraform";
  if (isTerraform && (kind === "literal" || kind === "template" || kind === "call"))
    fail(site, "the template must come from a reference");
  const result = renderTemplate(template, "string", variables, site);
  return isTerraform ? textOperand(result, "The template's result", site.at) : result;
}
