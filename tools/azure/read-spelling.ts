// What the source says about letter case, for the types whose read or plan fails against the mock.

/** A segment of the parsed ID, or a parent's ID that is made of such segments. */
const FROM_ID = /^(?:id\.\w+|\w+\.New\w+I[Dd]\(id\.\w+(?:, id\.\w+)*\)\.ID\(\))$/;

/** An expression, or what the function assigns to the variable that it names. */
function resolved(expression: string, source: string): string {
  const [, variable, call = ""] = /^(\w+)(\.ID\(\))?$/.exec(expression) ?? [];
  if (variable === undefined) return expression;
  const [only, another] = source.matchAll(new RegExp(`^\\s+${variable} :?= (.*)$`, "gm"));
  return only && !another ? `${only[1] ?? ""}${call}` : expression;
}

/** Whether a read parses the stored ID, and gives an argument only values from that. `setter` captures each value. */
export function setsFromId(read: string, setter: RegExp): boolean {
  const values = [...read.matchAll(setter)].map(([, value = ""]) => resolved(value, read));
  return /\bid, err :?= .*\.Id\(\)\)/.test(read) && values.length > 0 && values.every((value) => FROM_ID.test(value));
}

/** Whether a schema has an argument that replaces the object, and whose values it compares as they are. */
export function comparesExactly(schema: string, argument: string): boolean {
  const declarations = schema.matchAll(new RegExp(`^(\\t+)"${argument}": +(\\{\\n.*?^\\1\\}|[^\\n]*)`, "gms"));
  // A nested block may have an argument of the same name.
  const [outermost] = [...declarations].sort((a, b) => (a[1] ?? "").length - (b[1] ?? "").length);
  const declaration = outermost?.[2] ?? "";
  if (/^(?:commonschema\.|azure\.Schema)ResourceGroupName\(\)/.test(declaration)) return true;
  return /ForceNew: +true/.test(declaration) && !/DiffSuppressFunc|StateFunc/.test(declaration);
}
