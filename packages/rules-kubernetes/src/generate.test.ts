import { inspect, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { kubernetes } from "./index.js";

const open = (hcl) => inspect(memory({ "main.tf": hcl }), { packs: [kubernetes] });
const object = (type, metadata, rest = "") => `resource "${type}" "a" {\n  metadata {\n${metadata}\n  }\n${rest}\n}\n`;
const lastId = (hcl, type) => open(hcl).ids({ addresses: [`${type}.a`] }).ids[0].id;

test("the default service account needs no name", () => {
  const type = "kubernetes_default_service_account_v1";
  expect(lastId(object(type, 'namespace = "shop"'), type)).toBe("shop/default");
});

test.each([
  ['resource "helm_release" "h" { name = "web" }', "helm_release.h.namespace", "default/web"],
  ['data "kubernetes_namespace" "n" {\n  metadata { name = "shop" }\n}', "data.kubernetes_namespace.n.id", "shop/web"],
])("a namespace comes from %s", (parent, reference, id) => {
  const secret = object("kubernetes_secret", `name = "web"\nnamespace = ${reference}`);
  expect(lastId(`${parent}\n${secret}`, "kubernetes_secret")).toBe(id);
});

test("a generated name gets a query in the provider's context, whose answer is the ID", () => {
  const root = open(
    `provider "kubernetes" { config_context = "blue" }\n${object("kubernetes_cron_job_v1", 'generate_name = "sweep-"')}`,
  );
  expect(root.generate().queries[0].command).toBe(
    `kubectl get cronjob --context blue --namespace default --output 'jsonpath={range .items[?(@.metadata.generateName=="sweep-")]}{.metadata.namespace}/{.metadata.name}{"\\n"}{end}'`,
  );
  const answers = '{ "kubernetes_cron_job_v1.a": "default/sweep-x7k2p" }';
  expect(root.generate({ answers }).imports[0].id).toBe("default/sweep-x7k2p");
});

test.each([
  ['match_labels = { app = "web" }', "", false],
  ['match_labels = { app = "shop" }', "", true],
  ['match_labels = { name = "web" }', "", true],
  ['match_labels = { app = "shop" }', "lifecycle { ignore_changes = [spec[0].selector] }", false],
])("a deployment with the selector %s %s is replaced after a handover: %s", (selector, lifecycle, isReplaced) => {
  const type = "kubernetes_deployment_v1";
  const attributes = {
    id: "default/web",
    metadata: [{ name: "web", namespace: "default" }],
    spec: [{ replicas: "1", selector: [{ match_labels: { app: "web" } }] }],
  };
  const provider = 'provider["registry.terraform.io/hashicorp/kubernetes"]';
  const fromState = {
    version: 4,
    resources: [{ mode: "managed", type, name: "a", provider, instances: [{ attributes }] }],
  };
  const spec = `spec {\n  replicas = 3\n  selector { ${selector} }\n}\n${lifecycle}`;
  const { findings } = open(object(type, 'name = "web"', spec)).generate({ fromState: JSON.stringify(fromState) });
  const replacing = findings.filter(({ rule }) => rule === "core/replace-after-import");
  expect(replacing.map(({ fix }) => fix)).toEqual(
    isReplaced ? ["Set spec.selector.match_labels to what the old state shows."] : [],
  );
});
