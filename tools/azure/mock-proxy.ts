import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createSecureContext, type SecureContext, TLSSocket } from "node:tls";
import { remember } from "@tfcustoms/core/kit";
import { listenOnLoopback } from "../provider/listen-on-loopback.js";

/** The made-up tenant and subscription in which the provider runs. */
export const TENANT = "aaaaaaaa-0000-4000-8000-000000000001";
export const SUBSCRIPTION = "aaaaaaaa-0000-4000-8000-000000000002";
const CLIENT = "aaaaaaaa-0000-4000-8000-000000000003";

/** A request of the provider. The path is decoded. */
export interface Request {
  readonly method: string;
  readonly host: string;
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: string;
  readonly isSignedIn: boolean;
}

/** An answer. A body that is no string is sent as JSON. */
export interface Reply {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

/** A running proxy. */
export interface MockProxy {
  /** The variables that send a provider to it with a made-up secret, and turn every other way to sign in off. */
  readonly environment: Record<string, string>;
  stop(): void;
}

/** An error as Azure's APIs word one. */
export const failure = (status: number, code: string): Reply => ({ status, body: { error: { code, message: code } } });

function issueCertificate(folder: string, name: string, ...options: string[]): { key: Buffer; cert: Buffer } {
  const key = join(folder, `${name}.key`);
  const cert = join(folder, `${name}.pem`);
  const request = "req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1".split(" ");
  execFileSync("openssl", [...request, "-subj", `/CN=${name}`, "-keyout", key, "-out", cert, ...options], {
    stdio: "ignore",
  });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** The provider reads its tenant and its own object ID from the token, and checks no signature. */
function signIn(): Reply {
  const claims = { tid: TENANT, appid: CLIENT, oid: CLIENT, exp: Math.floor(Date.now() / 1000) + 36_000 };
  const encoded = [{ alg: "none" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"));
  return { status: 200, body: { access_token: `${encoded.join(".")}.none`, token_type: "Bearer", expires_in: 36_000 } };
}

async function readRequest(message: IncomingMessage): Promise<Request> {
  const { method = "", url = "", headers } = message;
  const [path = "", query] = url.split("?");
  return {
    method,
    host: headers.host ?? "",
    path: decodeURIComponent(path),
    query: new URLSearchParams(query),
    body: await text(message),
    isSignedIn: headers.authorization !== undefined,
  };
}

/**
 * Starts an HTTPS proxy on the loopback interface that answers for every host itself, and connects to none. IDs thus
 * keep Azure's real host names. Its certificates come from `openssl`, and live as long as it does.
 */
export async function startMockProxy(answer: (request: Request) => Reply): Promise<MockProxy> {
  const folder = mkdtempSync(join(tmpdir(), "mock-azure-"));
  issueCertificate(folder, "authority");
  const signed = ["-CA", join(folder, "authority.pem"), "-CAkey", join(folder, "authority.key")];
  const contexts = new Map<string, SecureContext>();
  const contextFor = (host: string): SecureContext =>
    remember(contexts, host, () =>
      createSecureContext(issueCertificate(folder, "host", ...signed, "-addext", `subjectAltName=DNS:${host}`)),
    );

  const server = createServer((message, response) => {
    void readRequest(message).then((request) => {
      const { status, body = "", headers } = /\/oauth2\/.*token$/.test(request.path) ? signIn() : answer(request);
      response.writeHead(status, { "content-type": "application/json", ...headers });
      response.end(typeof body === "string" ? body : JSON.stringify(body));
    });
  });
  server.on("connect", ({ url = "" }, socket) => {
    const host = /^([\w.-]+):\d+$/.exec(url)?.[1];
    socket.on("error", () => socket.destroy());
    if (host === undefined) return void socket.end("HTTP/1.1 400 Bad Request\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const secure = new TLSSocket(socket, { isServer: true, secureContext: contextFor(host) });
    server.emit(
      "connection",
      secure.on("error", () => secure.destroy()),
    );
  });
  const address = await listenOnLoopback(server);
  const environment = {
    ...Object.fromEntries(["HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "http_proxy"].map((name) => [name, address])),
    NO_PROXY: "",
    no_proxy: "",
    SSL_CERT_FILE: join(folder, "authority.pem"),
    ARM_TENANT_ID: TENANT,
    ARM_CLIENT_ID: CLIENT,
    ARM_CLIENT_SECRET: "made-up",
    ARM_USE_CLI: "false",
    ARM_USE_MSI: "false",
    ARM_USE_OIDC: "false",
    ARM_USE_AKS_WORKLOAD_IDENTITY: "false",
    ARM_PROVIDER_ENHANCED_VALIDATION: "false",
    ARM_SKIP_PROVIDER_REGISTRATION: "true",
  };
  const stop = (): void => {
    server.close();
    server.closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  };
  return { environment, stop };
}
