import { Client, credentials, status } from "@grpc/grpc-js";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Method, providerService } from "./messages.js";

/** The protocol's public handshake constant. */
const COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";
const STDERR_KEPT = 16_384;

/** Protocol 6 has the same messages, as far as this client reads them, and other names for two calls. */
const RENAMED_IN_6: Partial<Record<Method, string>> = {
  GetSchema: "GetProviderSchema",
  Configure: "ConfigureProvider",
};

/** Why a call has no answer. For a crash, `detail` is the end of the process's error output. */
export interface Failure {
  readonly failure: "crashed" | "timeout" | "refused";
  readonly detail: string;
}

/** One running provider process. */
export interface Plugin {
  call<Response>(method: Method, request: object, timeout: number): Promise<Response | Failure>;
  stop(): void;
}

/** Starts a provider binary and connects to the socket that it announces. */
export async function startPlugin(binary: string, environment: Record<string, string> = {}): Promise<Plugin> {
  const handshake = { TF_PLUGIN_MAGIC_COOKIE: COOKIE, PLUGIN_PROTOCOL_VERSIONS: "5,6" };
  const env = { ...process.env, ...handshake, TF_LOG_SDK: "off", TF_LOG_PROVIDER: "off", ...environment };
  const child = spawn(binary, { stdio: ["ignore", "pipe", "pipe"], env });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr = (stderr + String(chunk)).slice(-STDERR_KEPT)));
  const closed = once(child, "close");
  const [greeting] = (await Promise.race([once(child.stdout, "data"), closed])) as unknown[];
  const [, protocol, , socket] = String(greeting).split("|");
  if (socket === undefined) throw new Error(`${binary} did not start as a provider. ${stderr}`);

  const options = { "grpc.max_receive_message_length": -1, "grpc.enable_http_proxy": 0 };
  const client = new Client(`unix://${socket}`, credentials.createInsecure(), options);
  const service = providerService();
  const stop = (): void => {
    client.close();
    child.kill("SIGKILL");
  };

  // There is no gRPC deadline, because cancelling a slow call makes some types panic.
  const call = <Response>(method: Method, request: object, timeout: number): Promise<Response | Failure> =>
    new Promise((resolve) => {
      const definition = service[method];
      if (!definition) throw new Error(`No description of ${method}.`);
      const timer = setTimeout(resolve, timeout, { failure: "timeout", detail: "" });
      const { requestSerialize, responseDeserialize } = definition;
      const path = protocol === "6" ? `/tfplugin6.Provider/${RENAMED_IN_6[method] ?? method}` : definition.path;
      client.makeUnaryRequest(path, requestSerialize, responseDeserialize, request, (error, response) => {
        if (error?.code === status.UNAVAILABLE) {
          void closed.then(() => {
            clearTimeout(timer);
            resolve({ failure: "crashed", detail: stderr });
          });
          return;
        }
        clearTimeout(timer);
        resolve(error ? { failure: "refused", detail: error.details } : (response as Response));
      });
    });
  return { call, stop };
}
