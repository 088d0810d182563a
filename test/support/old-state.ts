/** A state with one object of a type of HashiCorp's, at an address that has left the configuration. */
export function stateWithOld(type, attributes) {
  const provider = `provider["registry.terraform.io/hashicorp/${type.split("_")[0]}"]`;
  return { version: 4, resources: [{ mode: "managed", type, name: "old", provider, instances: [{ attributes }] }] };
}
