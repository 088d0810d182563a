import {
  concat,
  type Fact,
  type Graph,
  holds,
  identityOf,
  type Lookup,
  type Subject,
  unknown,
  valueOf,
} from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { referredTo } from "../ids/part-values.js";
import { byArguments, ID_AND_ARN, isPlainName, referrers } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

/** API Gateway allows no deeper paths in practice, and a cycle of parents ends here. */
const DEEPEST = 32;

const resourcesWithId = referrers("aws_api_gateway_resource", "id");
const apisWithId = referrers("aws_api_gateway_rest_api", "id");

function isRoot(parent: Fact, resource: Subject, graph: Graph): boolean {
  if (referredTo(parent, "root_resource_id") !== undefined) return true;
  const [api] = apisWithId(graph, resource.get("rest_api_id"));
  return api !== undefined && parent.kind === "known" && identityOf(api.attribute("root_resource_id")) === parent.value;
}

/** A resource's whole path, through its parents in the configuration. */
function pathOf(resource: Subject, graph: Graph, depth = 0): Fact {
  const parentId = resource.get("parent_id");
  const [parent] = depth < DEEPEST ? resourcesWithId(graph, parentId) : [];
  const own = concat("/", resource.get("path_part"));
  if (parent) return concat(pathOf(parent, graph, depth + 1), own);
  return isRoot(parentId, resource, graph) ? own : unknown("its parent is not in sight");
}

function findResource(resource: Subject, graph: Graph): Lookup | undefined {
  const path = valueOf(pathOf(resource, graph));
  if (path === undefined) return undefined;
  const data = "aws_api_gateway_resource";
  return {
    data,
    arguments: { rest_api_id: resource.get("rest_api_id"), path },
    yields: { id: "$.id", path: "$.path" },
  };
}

function findKey(key: Subject): Lookup | undefined {
  const name = valueOf(key.get("name"));
  if (!isPlainName(name)) return undefined;
  return {
    data: "aws_api_gateway_api_keys",
    yields: { id: `one([for key in $.items : key.id if key.name == "${name}"])` },
  };
}

/** The ID of a private domain has a second part, which AWS assigns. */
function publicDomain(domain: Subject): Fact {
  const isPrivate = holds(domain.json("endpoint_configuration.types"), (types) =>
    JSON.stringify(types).includes("PRIVATE"),
  );
  return isPrivate ? unknown("the ID of a private domain ends in its domain_name_id") : domain.get("domain_name");
}

/** Notes on both versions of API Gateway. */
export const apiGateway: Service<AwsNotes> = {
  aws_api_gateway_rest_api: () => ({
    lookup: byArguments(
      "aws_api_gateway_rest_api",
      { name: "name" },
      { ...ID_AND_ARN, root_resource_id: "$.root_resource_id" },
    ),
  }),
  aws_api_gateway_domain_name: () => ({ parts: { domain_name: { from: publicDomain, pattern: /[^/]+/ } } }),
  // 4.31.0 has no importer. Which later release brought it is not known, so all are taken to have it.
  aws_api_gateway_deployment: () => ({ changedIn: "4.32.0" }),
  aws_api_gateway_resource: () => ({ lookup: findResource }),
  aws_api_gateway_api_key: () => ({ lookup: findKey }),
  aws_api_gateway_vpc_link: () => ({
    lookup: byArguments("aws_api_gateway_vpc_link", { name: "name" }, { id: "$.id" }),
  }),
  aws_apigatewayv2_api: () => ({
    lookup: byArguments(
      "aws_apigatewayv2_apis",
      { name: "name", protocol_type: "protocol_type" },
      { id: "one($.ids)" },
    ),
  }),
};
