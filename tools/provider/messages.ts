import { fromJSON, type ServiceDefinition } from "@grpc/proto-loader";

/** Each message as `field: "number type"`. `[]` marks a repeated field and `{}` a map from strings. */
const MESSAGES: Record<string, Record<string, string>> = {
  Empty: {},
  Packed: { msgpack: "1 bytes" },
  Identity: { data: "1 Packed" },
  Diagnostic: { severity: "1 int32", summary: "2 string", detail: "3 string" },
  Step: { name: "1 string" },
  Path: { steps: "1 Step[]" },
  Attribute: {
    name: "1 string",
    type: "2 string",
    description: "3 string",
    required: "4 bool",
    optional: "5 bool",
    computed: "6 bool",
    sensitive: "7 bool",
  },
  NestedBlock: { name: "1 string", block: "2 Block", nesting: "3 int32", minItems: "4 int64", maxItems: "5 int64" },
  Block: { attributes: "2 Attribute[]", blocks: "3 NestedBlock[]" },
  Schema: { block: "2 Block" },
  Schemas: { provider: "1 Schema", resources: "2 Schema{}", dataSources: "3 Schema{}", diagnostics: "4 Diagnostic[]" },
  IdentityAttribute: { name: "1 string", type: "2 string", required: "3 bool" },
  IdentitySchema: { attributes: "2 IdentityAttribute[]" },
  IdentitySchemas: { identities: "1 IdentitySchema{}", diagnostics: "2 Diagnostic[]" },
  Configure: { engineVersion: "1 string", config: "2 Packed" },
  Configured: { diagnostics: "1 Diagnostic[]" },
  Import: { type: "1 string", id: "2 string", identity: "4 Identity" },
  ImportedObject: { type: "1 string", state: "2 Packed", private: "3 bytes", identity: "4 Identity" },
  Imported: { objects: "1 ImportedObject[]", diagnostics: "2 Diagnostic[]" },
  Read: { type: "1 string", state: "2 Packed", private: "3 bytes", identity: "6 Identity" },
  Refreshed: { state: "1 Packed", diagnostics: "2 Diagnostic[]" },
  ReadData: { type: "1 string", config: "2 Packed" },
  Plan: { type: "1 string", prior: "2 Packed", proposed: "3 Packed", config: "4 Packed" },
  Applied: { state: "1 Packed", diagnostics: "3 Diagnostic[]" },
  Planned: { state: "1 Packed", replaces: "2 Path[]", diagnostics: "4 Diagnostic[]", isLegacy: "5 bool" },
  Validate: { type: "1 string", config: "2 Packed" },
};

const METHODS = {
  GetSchema: { requestType: "Empty", responseType: "Schemas" },
  GetResourceIdentitySchemas: { requestType: "Empty", responseType: "IdentitySchemas" },
  Configure: { requestType: "Configure", responseType: "Configured" },
  ValidateResourceTypeConfig: { requestType: "Validate", responseType: "Configured" },
  ImportResourceState: { requestType: "Import", responseType: "Imported" },
  ReadResource: { requestType: "Read", responseType: "Refreshed" },
  ReadDataSource: { requestType: "ReadData", responseType: "Refreshed" },
  PlanResourceChange: { requestType: "Plan", responseType: "Planned" },
  ApplyResourceChange: { requestType: "Plan", responseType: "Applied" },
};

/** A call of plugin protocol 5 that this client can make. */
export type Method = keyof typeof METHODS;

function describeField(text: string): object {
  const [id, type = ""] = text.split(" ");
  if (type.endsWith("[]")) return { id: Number(id), type: type.slice(0, -2), rule: "repeated" };
  if (type.endsWith("{}")) return { id: Number(id), type: type.slice(0, -2), keyType: "string" };
  return { id: Number(id), type };
}

/** The part of plugin protocol 5 that is needed to ask a provider about imports. */
export function providerService(): ServiceDefinition {
  const nested: Record<string, object> = { Provider: { methods: METHODS } };
  for (const [name, fields] of Object.entries(MESSAGES)) {
    const described = Object.entries(fields).map(([field, text]) => [field, describeField(text)] as const);
    nested[name] = { fields: Object.fromEntries(described) };
  }
  const definitions = fromJSON({ nested: { tfplugin5: { nested } } }, { defaults: true, longs: Number });
  return definitions["tfplugin5.Provider"] as ServiceDefinition;
}
