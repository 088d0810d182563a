import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { kubernetes } from "./index.js";

const of = (type, body, id, expect = undefined) => ({
  name: `${type} ${id}`,
  hcl: `resource "${type}" "a" {\n${body}\n}\n`,
  to: `${type}.a`,
  id,
  expect,
});
const WEB = 'metadata {\n  name = "web"\n}';
const MANIFEST = 'manifest = { apiVersion = "v1", kind = "Secret", metadata = { namespace = "shop", name = "web" } }';
const PAIRS = "apiVersion=v1,kind=Secret,namespace=shop,name=web";

testRule(test, "core/id-format", {
  pack: kubernetes,
  flagged: [
    of("kubernetes_service_v1", WEB, "web", { suggestedId: "default/web" }),
    of("kubernetes_namespace", WEB, "default/web", { suggestedId: "web" }),
    of("kubernetes_manifest", MANIFEST, "shop/web", { suggestedId: PAIRS }),
    of("kubernetes_manifest", MANIFEST, "apiVersion=v1,kind=Secret,name=web", {
      severity: "warning",
      suggestedId: PAIRS,
    }),
    of("helm_release", 'name = "web"\nnamespace = "shop"', "web", { suggestedId: "shop/web" }),
  ],
  clear: [
    of("kubernetes_cluster_role_v1", 'metadata {\n  name = "system:web"\n}', "system:web"),
    of("kubernetes_manifest", MANIFEST, "name=web,namespace=shop,kind=Secret,apiVersion=v1"),
  ],
});

testRule(test, "core/id-mismatch", {
  pack: kubernetes,
  flagged: [of("kubernetes_service_v1", WEB, "service/web", { suggestedId: "default/web" })],
  clear: [of("kubernetes_service_v1", 'metadata {\n  generate_name = "web-"\n}', "default/web-x7k2p")],
});

const twoTypes = (context) => `provider "kubernetes" {
  config_context = "blue"
}
provider "kubernetes" {
  alias          = "other"
  config_context = "${context}"
}
resource "kubernetes_daemonset" "a" {}
resource "kubernetes_daemon_set_v1" "b" {
  provider = kubernetes.other
}
import {
  to = kubernetes_daemonset.a
  id = "shop/web"
}
import {
  to = kubernetes_daemon_set_v1.b
  id = "shop/web"
}`;

testRule(test, "core/duplicate-object", {
  pack: kubernetes,
  flagged: [{ hcl: twoTypes("blue") }],
  clear: [{ hcl: twoTypes("green") }],
});
