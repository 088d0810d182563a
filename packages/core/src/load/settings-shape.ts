import { SHELLS } from "../address/shell.js";
import { isObject } from "../source/document.js";
import { nearestAmong } from "../source/nearest.js";

/** What makes a check exit with status 1: this verdict, or a worse one. */
export const FAIL_ON = ["blocked", "risky", "unchecked"] as const;

/** The part of JSON Schema that the settings need. */
interface Schema {
  readonly description?: string;
  readonly type?: "string" | "array" | "object";
  readonly enum?: readonly string[];
  readonly pattern?: string;
  readonly examples?: readonly string[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
}

const TEXT: Schema = { type: "string" };
const TEXTS: Schema = { type: "array", items: TEXT };
const mapOf = (member: Schema): Schema => ({ type: "object", additionalProperties: member });
const fieldsOf = (properties: Record<string, Schema>): Schema => ({
  type: "object",
  additionalProperties: false,
  properties,
});
const described = (description: string, schema: Schema): Schema => ({ description, ...schema });

/** The shape of `tfcustoms.config.json`. The reader checks against it, and `config.schema.json` is written from it. */
export const SETTINGS_SCHEMA = fieldsOf({
  $schema: TEXT,
  severity: described("By rule id.", mapOf({ enum: ["error", "warning", "info", "off"] })),
  ruleOptions: described("By rule id, the options that differ from the rule's defaults.", mapOf({ type: "object" })),
  engine: described("The default of --engine.", {
    type: "string",
    pattern: "^(terraform|opentofu)(@\\d[\\w.-]*)?$",
    examples: ["terraform@1.5.7"],
  }),
  workspace: described("The default of --workspace.", TEXT),
  varFiles: described("Variable files, from the root module, read before those of --var-file.", TEXTS),
  given: described("Facts that files do not hold, such as aws.account_id.", mapOf(TEXT)),
  environments: described(
    "By name, the ways in which the root module is run. Import blocks are judged in each.",
    mapOf(fieldsOf({ varFiles: TEXTS, workspace: TEXT, given: mapOf(TEXT) })),
  ),
  failOn: described("The default of --fail-on.", { enum: FAIL_ON }),
  shell: described("The default of --shell.", { enum: SHELLS }),
  exclude: described("Folders that --recursive leaves out, from this file's own folder.", TEXTS),
});

function faultOfMember(
  { properties, additionalProperties }: Schema,
  key: string,
  member: unknown,
  path: string,
): string | undefined {
  if (!properties) return additionalProperties ? faultOf(additionalProperties, member, `${path}["${key}"]`) : undefined;
  const field = Object.hasOwn(properties, key) ? properties[key] : undefined;
  if (field) return faultOf(field, member, path === "" ? key : `${path}.${key}`);
  const nearest = nearestAmong(Object.keys(properties))(key, 3);
  const where = path === "" ? "" : `in ${path}, `;
  return `${where}there is no field "${key}"${nearest === undefined ? "." : `; did you mean "${nearest}"?`}`;
}

/** The first thing in which some JSON does not fit a schema, with its path. */
export function faultOf(schema: Schema, json: unknown, path = ""): string | undefined {
  const { type, items, pattern, examples = [] } = schema;
  if (schema.enum)
    return schema.enum.includes(json as string) ? undefined : `${path} must be one of ${schema.enum.join(", ")}.`;
  if (type === "array") {
    if (!Array.isArray(json)) return `${path} must be a list.`;
    return json.map((item, index) => items && faultOf(items, item, `${path}[${index}]`)).find(Boolean);
  }
  if (type === "object") {
    if (!isObject(json)) return `${path} must be an object.`;
    return Object.entries(json)
      .map(([key, member]) => faultOfMember(schema, key, member, path))
      .find(Boolean);
  }
  if (pattern === undefined) return typeof json === "string" ? undefined : `${path} must be a string.`;
  return typeof json === "string" && new RegExp(pattern).test(json)
    ? undefined
    : `${path} must be like "${examples.join()}".`;
}
