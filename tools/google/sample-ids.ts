import type { IdGrammar } from "@tfcustoms/core";
import { fillForm, parseForm } from "@tfcustoms/core/kit";
import { familyOf } from "../../packages/rules-google/src/ids/iam-family.js";
import { services } from "../../packages/rules-google/src/services/all-services.js";
import { history } from "../../packages/rules-google/src/table/history.js";

const FIXED: Record<string, string> = { role: "roles/viewer", member: "user:a@example.com" };

/** A made-up value for a part, which can be recognised in a request. */
function sampleValue(name: string, grammar: IdGrammar, opensForm: boolean): string {
  const word = `x-${name.replaceAll("_", "-").toLowerCase()}-x`;
  const pattern = new RegExp(`^(?:${grammar.parts[name]?.pattern?.source ?? "[^/]+"})$`);
  const parents = [`projects/${word}`, `organizations/${word}`, `webResource/${word}`];
  const others = [
    "7007",
    `projects/p/locations/l/taxonomies/${word}`,
    `tagBindings/${word}/tagValues/1`,
    `projects/p/zones/z/disks/${word}`,
  ];
  return (
    FIXED[name] ??
    [...(opensForm ? parents : []), word, ...parents, ...others].find((value) => pattern.test(value)) ??
    word
  );
}

/** An ID in each of a type's forms, the fullest first. */
export function sampleIds(type: string, grammar: IdGrammar): string[] {
  const [apiName] = services.notesOn(familyOf(type).key, history.newest).apiNames ?? [];
  const fill = (text: string): string => {
    const form = parseForm(text.replaceAll("*", "x-any-x"));
    return fillForm(form, (part) => {
      if (part.name === "parent" && type.startsWith("google_dialogflow_cx_"))
        return "projects/p/locations/l/agents/x-parent-x";
      if (type === "google_tags_tag_binding") return "x-parent-x/tagValues/1";
      if (apiName && part.name === "name" && !apiName.includes("{name}"))
        return fill(apiName.replace(/\{_\+?\}/g, "*"));
      return sampleValue(part.name, grammar, part === form.parts[0] && part.before === "" && text !== `{${part.name}}`);
    });
  };
  return grammar.forms.filter((form) => !form.endsWith("{condition_title}")).map(fill);
}

/** The mistakes that people make in a full ID. */
export function mistakes(id: string): string[] {
  const [parent = "", ...fields] = id.split(" ");
  const segments = parent.split("/");
  const parents = [
    `https://example.googleapis.com/v1/${parent}`,
    `/${parent}`,
    `${parent}/`,
    segments.slice(1).join("/"),
    segments.slice(0, -1).join("/"),
    segments.slice(-1).join("/"),
    segments.slice(-2).join("/"),
    parent.replace(/s\//, "/"),
    parent.replace(/\/(?:regions|zones)\//, "/locations/"),
    parent.toLowerCase(),
  ];
  const others = [id.replaceAll(" ", "/"), [parent, ...fields.slice(0, -1)].join(" ")];
  return [...parents.filter(Boolean).map((each) => [each, ...fields].join(" ")), ...others];
}
