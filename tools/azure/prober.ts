import { AnswerCache } from "../provider/answer-cache.js";
import { type Answer, ProviderClient } from "../provider/provider-client.js";
import type { Defaults, ProviderSchema, Values } from "../provider/schema.js";
import { failure, type Reply, type Request, startMockProxy, SUBSCRIPTION } from "./mock-proxy.js";

/** What came of an import and the read after it, against an API that refuses everything. */
export interface Outcome {
  /** The provider got as far as the API, or needed nothing from it. */
  readonly isAccepted: boolean;
  /** The host and path of its first request. */
  readonly request?: string;
  readonly error?: string;
}

/** Asks a provider's binary. Each answer is kept, so that a repeat of an update asks only what is new. */
export interface Prober {
  /** For questions whose answers are not kept. The API refuses whatever they lead to. */
  readonly client: ProviderClient;
  readonly schema: ProviderSchema;
  tryImport(type: string, id: string): Promise<Outcome>;
  /** The state after an import, against an API where everything exists. */
  stateAfterImport(type: string, id: string): Promise<Values | null>;
  /** The error of a create against that API. */
  errorOfCreating(type: string, config: Values): Promise<string | undefined>;
  readData(type: string, config: Values): Promise<Answer<Values | null>>;
  forcedWhenUnset(type: string, required: Values): Promise<Defaults>;
  /** The arguments that a plan replaces the object for. Undefined where the plan fails. */
  replaces(type: string, prior: Values, config: Values): Promise<string[] | undefined>;
}

/** A 403 is not tried again. */
const refuse = (): Reply => failure(403, "Refused");

/** An API at which everything exists, and nothing can be changed. */
function echo({ method, path }: Request): Reply {
  if (method !== "GET" && !/\/list\w*$/i.test(path)) return refuse();
  return { status: 200, body: { id: path, name: path.split("/").at(-1), location: "westeurope", properties: {} } };
}

/** Markers that come back in capitals show whether the provider took a value from the ID or from the API. */
const echoInCapitals = (request: Request): Reply =>
  echo({ ...request, path: request.path.replace(/Zq\d+x/g, (marker) => marker.toUpperCase()) });

/** Starts azurerm or azuread against a mock, hands it to `work`, and stops both. */
export async function withProber<T>(
  binary: string,
  cacheFile: string,
  work: (prober: Prober) => Promise<T>,
): Promise<T> {
  let api: (request: Request) => Reply = refuse;
  let requests: string[] = [];
  const proxy = await startMockProxy((request) => {
    requests.push(request.host + request.path);
    return api(request);
  });
  const client = await ProviderClient.start({
    binary,
    config: () => ({ subscription_id: SUBSCRIPTION, features: [{}], use_cli: false, use_msi: false, use_oidc: false }),
    environment: { ...proxy.environment, GOGC: "400" },
    timeout: 5_000,
  });

  const cache = new AnswerCache(cacheFile);

  async function ask<A>(question: unknown[], answering: typeof api, run: () => Promise<A>): Promise<A> {
    const answer = await cache.answer(question, () => {
      api = answering;
      requests = [];
      return run();
    });
    return (answer ?? undefined) as A;
  }

  const prober: Prober = {
    client,
    schema: client.schema,
    tryImport: (type, id) =>
      ask(["import", type, id], refuse, async () => {
        const answer = await client.importAndRead(type, id);
        if (answer.ok || requests.length > 0) return { isAccepted: true, request: requests[0] };
        return { isAccepted: false, error: answer.error.slice(0, 700) };
      }),
    stateAfterImport: (type, id) =>
      ask(["state", type, id], echoInCapitals, async () => {
        const answer = await client.importAndRead(type, id);
        return answer.ok ? answer.value : null;
      }),
    errorOfCreating: (type, config) => ask(["create", type, config], echo, () => client.errorOfCreating(type, config)),
    readData: (type, config) => ask(["data", type, config], echoInCapitals, () => client.readData(type, config)),
    forcedWhenUnset: (type, config) =>
      ask(["defaults", type, config], refuse, () => client.forcedWhenUnset(type, config)),
    replaces: (type, prior, config) =>
      ask(["plan", type, prior, config], refuse, async () => {
        const answer = await client.replaces(type, prior, config);
        return answer.ok ? answer.value : undefined;
      }),
  };
  try {
    return await work(prober);
  } finally {
    client.stop();
    proxy.stop();
  }
}
