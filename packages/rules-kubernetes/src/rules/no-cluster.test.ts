import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { kubernetes } from "../index.js";
import { noCluster } from "./no-cluster.js";

const HELM = `resource "terraform_data" "cluster" {}
provider "helm" {
  kubernetes = { host = terraform_data.cluster.id }
}
resource "helm_release" "a" {}`;

testRule(test, noCluster, {
  pack: kubernetes,
  base: { hcl: noCluster.example },
  flagged: [
    { name: "Helm", hcl: HELM, to: "helm_release.a", id: "default/a", expect: { message: /finds no cluster/ } },
    { expect: { message: /asks localhost/ } },
    {
      hcl: undefined,
      log: 'Error: Get "http://localhost/api/v1/namespaces/shop": dial tcp 127.0.0.1:80: connect: connection refused',
    },
  ],
  clear: [
    { hcl: noCluster.example.replace("terraform_data.cluster.id", '"https://cluster.example.com"') },
    { env: { KUBE_CONFIG_PATH: "config" } },
  ],
});
