import { createServer } from "node:http";
import { listenOnLoopback } from "../provider/listen-on-loopback.js";
import { ProviderClient } from "../provider/provider-client.js";
import type { Defaults, ProviderSchema, Values } from "../provider/schema.js";

/** The provider configuration that every probe uses. */
export const SETTINGS = { project: "own-project", region: "own-region1", zone: "own-region1-z" };

/** What the provider did with an import ID. */
export interface Outcome {
  /** The provider got as far as the API, or had no complaint. */
  readonly accepted: boolean;
  readonly error: string;
  /** The path of its first request, without the API's base. */
  readonly path: string | undefined;
  /** What the importer stored. Missing where the importer itself calls the API. */
  readonly state: Values | undefined;
}

/** A real Google provider whose every API is a local server that refuses. */
export interface GoogleProvider {
  readonly client: ProviderClient;
  readonly schema: ProviderSchema;
  /** Imports an ID and, unless told not to, reads the object. */
  ask(type: string, id: string, read?: boolean): Promise<Outcome>;
  /** The optional arguments whose default forces replacement where state has no value for them. */
  forcedWhenUnset(type: string, required: Values): Promise<Defaults>;
  stop(): void;
}

const BASE = "/api/v1/";
const TIMEOUT = 2500;

/** Starts a provider binary against the local server. */
async function startGoogleProvider(binary: string): Promise<GoogleProvider> {
  let paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push((request.url ?? "").replace(/^\/api(\/v\w+)+\/|^\/v\w+\//, "").replace(/\?.*/, ""));
    response.writeHead(400, { "content-type": "application/json" });
    response.end(JSON.stringify({ error: { code: 400, message: "refused by the mock" } }));
  });
  server.on("connect", (_request, socket) => socket.on("error", () => undefined).end("HTTP/1.1 400 Refused\r\n\r\n"));
  const origin = await listenOnLoopback(server);

  const client = await ProviderClient.start({
    binary,
    timeout: TIMEOUT,
    environment: { HTTPS_PROXY: origin, https_proxy: origin },
    config({ attributes }) {
      const endpoints = attributes.filter(({ name }) => name.endsWith("_custom_endpoint"));
      const config = { ...SETTINGS, access_token: "none" };
      return { ...config, ...Object.fromEntries(endpoints.map(({ name }) => [name, origin + BASE])) };
    },
  });

  return {
    client,
    schema: client.schema,
    async ask(type, id, read = true) {
      paths = [];
      const imported = await client.import(type, id);
      const last = imported.ok && read ? await client.read(imported.value) : imported;
      // A type that speaks gRPC or keeps retrying never reaches the server, and runs out of time.
      const wentOn =
        !last.ok && (last.failure === "timeout" || /refused by the mock|: Refused|rpc error/.test(last.error));
      return {
        accepted: last.ok || wentOn || paths.length > 0,
        error: last.ok ? "" : last.error,
        path: paths[0],
        state: imported.ok ? imported.value.state : undefined,
      };
    },
    forcedWhenUnset: (type, required) => client.forcedWhenUnset(type, required),
    stop() {
      client.stop();
      server.close().closeAllConnections();
    },
  };
}

/** Does some work with a provider binary, and ends the provider however the work ends. */
export async function withGoogleProvider<T>(
  binary: string,
  work: (provider: GoogleProvider) => Promise<T>,
): Promise<T> {
  const provider = await startGoogleProvider(binary);
  return work(provider).finally(provider.stop);
}
