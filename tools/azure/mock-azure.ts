import { createHash } from "node:crypto";
import { failure, type Reply, type Request, TENANT } from "./mock-proxy.js";

type Fields = Record<string, unknown>;

interface Stored extends Fields {
  readonly id: string;
  readonly name: string;
  readonly properties: Fields;
}

const NOT_FOUND = failure(404, "ResourceNotFound");

/** Children that exist as soon as their parent does. */
const SETTING = /\/(?:\w+Services|\w+Polic(?:y|ies)|encryptionProtector|connectionPolicies)\/(?:default|current)$/i;

/** The provider waits ten seconds between polls unless it is told otherwise. */
const ok = (body: unknown, status = 200): Reply => ({ status, body, headers: { "retry-after": "1" } });

/** What Azure adds to an object of a collection, where the provider cannot do without it. */
function addAssigned(collection: string, { id, name, properties, sku }: Stored): void {
  if (collection === "vaults") properties.vaultUri = `https://${name}.vault.azure.net/`;
  if (collection === "userassignedidentities")
    Object.assign(properties, { principalId: guidOf(id), clientId: guidOf(name), tenantId: TENANT });
  if (collection === "namespaces") Object.assign(properties, { maximumThroughputUnits: 0, ...properties });
  if (collection === "roleassignments") properties.scope = id.slice(0, id.lastIndexOf("/providers/"));
  if (collection === "storageaccounts") {
    Object.assign(sku as Fields, { tier: "Standard" });
    const services = ["blob", "queue", "table", "file", "dfs", "web"];
    properties.primaryEndpoints = Object.fromEntries(
      services.map((each) => [each, `https://${name}.${each}.core.windows.net/`]),
    );
  }
}

const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);
const guidOf = (text: string): string => digestOf(text).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

/** An Azure that remembers what is put into it, by paths in any case. It knows just enough for the estate beside it. */
export class MockAzure {
  private readonly objects = new Map<string, Stored>();
  private readonly dataPlane = new Map<string, Fields>();

  readonly answer = (request: Request): Reply => {
    if (request.host.includes(".vault.")) return this.vault(request);
    return request.host.includes(".core.") ? this.storage(request) : this.manager(request);
  };

  private manager(request: Request): Reply {
    const id = request.path.replace(/\/+/g, "/").replace(/\/$/, "");
    const sent = JSON.parse(request.body || "{}") as Partial<Stored>;
    if (request.method === "POST")
      return ok({ nameAvailable: true, keys: [{ keyName: "key1", value: "a2V5", permissions: "Full" }] });
    if (id.endsWith("/accessPolicies/add")) return this.addAccessPolicies(id, sent);
    if (request.method === "GET") return this.get(id, request.query.get("$filter") ?? "");

    const old = request.method === "PATCH" ? this.objects.get(id.toLowerCase()) : undefined;
    const [collection = "", name = ""] = id.split("/").slice(-2);
    const properties = { ...old?.properties, ...sent.properties, provisioningState: "Succeeded" };
    const object = { ...old, ...sent, id, name, properties };
    addAssigned(collection.toLowerCase(), object);
    this.objects.set(id.toLowerCase(), object);
    return ok(object, /^role(?:Assignments|Definitions)$/.test(collection) ? 201 : 200);
  }

  private addAccessPolicies(id: string, sent: Partial<Stored>): Reply {
    const vault = this.objects.get(id.replace("/accessPolicies/add", "").toLowerCase());
    if (!vault) return NOT_FOUND;
    vault.properties.accessPolicies = [vault.properties.accessPolicies ?? [], sent.properties?.accessPolicies].flat();
    return ok(sent);
  }

  private get(id: string, filter: string): Reply {
    const object = this.objects.get(id.toLowerCase());
    if (object) return ok(object);
    const segments = id.split("/");
    if (segments.length === 3) return ok({ id, subscriptionId: segments[2], tenantId: TENANT });
    if (id.endsWith("/networkRuleSets/default")) return ok({ id, properties: { defaultAction: "Allow" } });
    if (SETTING.test(id) && !id.includes("managementPolicies"))
      return ok({ id, name: segments.at(-1), properties: {} });
    if (/dnsZones\/[^/]+\/SOA\/@$/i.test(id)) return ok({ id, properties: { SOARecord: {}, soaRecord: {} } });
    if (segments.length % 2 === 1) return NOT_FOUND;

    // The provider asks for `resources` only to find a vault by its name.
    const collection = segments
      .at(-1)
      ?.toLowerCase()
      .replace(/^resources$/, "vaults");
    const wanted = /(?:name|roleName) eq '([^']*)'/.exec(filter)?.[1];
    const members = [...this.objects.values()].filter((each) => each.id.toLowerCase().split("/").at(-2) === collection);
    return ok({
      value: members.filter(({ name, properties }) => [undefined, name, properties.roleName].includes(wanted)),
    });
  }

  private vault({ method, host, path, body, isSignedIn }: Request): Reply {
    const challenge = `Bearer authorization="https://login.microsoftonline.com/${TENANT}", resource="https://vault.azure.net"`;
    if (!isSignedIn) return { status: 401, body: {}, headers: { "www-authenticate": challenge } };
    const item = `https://${host}${path.split("/", 3).join("/")}`;
    if (method === "PUT")
      this.dataPlane.set(item, { ...(JSON.parse(body) as Fields), id: `${item}/${digestOf(item)}` });
    const found = this.dataPlane.get(item);
    return found ? ok(found) : NOT_FOUND;
  }

  private storage({ method, host, path, query }: Request): Reply {
    const headers = { "content-type": "application/xml", "x-ms-blob-type": "BlockBlob" };
    if (query.get("restype") === "service")
      return { status: method === "PUT" ? 202 : 200, body: "<StorageServiceProperties/>", headers };
    if (method === "PUT") this.dataPlane.set(host + path, {});
    if (method === "PUT") return { status: query.has("comp") ? 200 : 201, headers };
    return { status: this.dataPlane.has(host + path) ? 200 : 404, headers };
  }
}
