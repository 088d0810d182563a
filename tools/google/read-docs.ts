import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseForm } from "@tfcustoms/core/kit";
import type { GoogleRow } from "../../packages/rules-google/src/table/type-row.js";

/** A placeholder that opens a form before literal text, or is all of it, stands for a whole resource name. */
function toForms(templates: readonly string[]): string[] {
  const spanning = /^\{\{(\w+)\}\}(?:$|\/\w)/.exec(templates[0] ?? "")?.[1];
  const toPart = (_: string, percent: string, name: string): string =>
    percent || (name === spanning && name !== "project") ? `{${name}+}` : `{${name}}`;
  return [...new Set(templates)].map((template) => template.replace(/\{\{(%?)(\w+)\}\}/g, toPart));
}

/** An IAM page calls its parent object `name` in the forms, whatever the argument for it is called. */
function withParentArgument(templates: readonly string[], manual: string): readonly string[] {
  const listed = [...manual.matchAll(/^\* `(\w+)` - \(Required\)[^*]*?Used to find the parent resource/gm)];
  const unused = listed.map(([, name = ""]) => name).filter((name) => !templates[0]?.includes(`{{${name}}}`));
  const [argument] = unused;
  return argument && unused.length === 1
    ? templates.map((each) => each.replace("{{name}}", `{{${argument}}}`))
    : templates;
}

function readPage(page: string, type: string, isIam: boolean): GoogleRow {
  const [manual = "", imports = ""] = page.split(/^## Import\b/m);
  if (/does not support import/.test(imports)) return { beta: true, notImportable: true };
  const line = isIam
    ? /^\* (\S*\{\{\S+)$/gm
    : new RegExp(`terraform import ${type}\\.\\w+ "?(\\S*\\{\\{[^\\s"]+)"?$`, "gm");
  const templates = [...imports.matchAll(line)].map(([, template = ""]) => template);
  const forms = toForms(isIam ? withParentArgument(templates, manual) : templates);
  if (forms[0] === undefined) return { beta: true };
  const [settable = "", computed = ""] = manual.split(/^## Attributes Reference/m);
  const lists = (section: string, name: string): boolean =>
    section.split("<a name=")[0]?.includes(`* \`${name}\` -`) ?? false;
  const full = parseForm(forms[0]);
  const unlisted = full.parts
    .map(({ name }) => name)
    .filter((name) => !isIam && !lists(settable, name) && name !== "project");
  const id = /identifier for the resource with format `([^`]+)`/
    .exec(computed)?.[1]
    ?.replace(/\{\{%?(\w+)\}\}/g, "{$1}");
  return {
    beta: true,
    forms,
    // Documentation does not say whether the patterns are anchored, so the wider reading is taken.
    unanchored: true,
    assigned: unlisted.filter((name) => lists(computed, name)),
    foreign: unlisted.filter((name) => !lists(computed, name)),
    id: id === full.text ? true : undefined,
  };
}

/** A row for each documented type that is marked as beta. A family of IAM types has one row, whose key ends in `_iam`. */
export function readBetaDocs(checkout: string): Map<string, GoogleRow> {
  const folder = join(checkout, "website/docs/r");
  const rows = new Map<string, GoogleRow>();
  for (const name of readdirSync(folder)) {
    const page = readFileSync(join(folder, name), "utf8");
    const type = `google_${name.replace(/^google_|\..*/g, "")}`;
    const isIam = type.endsWith("_iam");
    if (/beta/i.test(page) && page.includes(isIam ? `${type}_member` : `"${type}"`))
      rows.set(type, readPage(page, type, isIam));
  }
  return rows;
}
