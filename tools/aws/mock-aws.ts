import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { listenOnLoopback } from "../provider/listen-on-loopback.js";

/** The account and region that the probed provider is configured with. */
export const ACCOUNT = "123456789012";
/** See `ACCOUNT`. */
export const REGION = "us-west-2";

/** A call that reached the mock. */
export interface Request {
  readonly url: string;
  readonly body: string;
  /** The region that the call was signed for. */
  readonly region: string | undefined;
}

/** A stand-in for AWS on the loopback interface. It tells the caller's identity and refuses all else. */
export interface MockAws {
  readonly url: string;
  /** Runs `work` and gives the calls that it caused. The first `granted` of them get an empty success. */
  record<T>(work: () => Promise<T>, granted?: number): Promise<{ result: T; requests: Request[] }>;
  close(): void;
}

const IDENTITY = `<R><GetCallerIdentityResult><Arn>arn:aws:iam::${ACCOUNT}:user/u</Arn><Account>${ACCOUNT}</Account></GetCallerIdentityResult></R>`;

function emptySuccess(body: string): string {
  const action = /(?:^|&)Action=(\w+)/.exec(body)?.[1];
  if (action) return `<${action}Response><${action}Result/></${action}Response>`;
  return body.startsWith("{") ? "{}" : "";
}

/** Starts the mock on a free port. It is also the provider's proxy, so that no call can go anywhere else. */
export async function startMockAws(): Promise<MockAws> {
  let requests: Request[] = [];
  let granted = 0;
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const body = await text(request).catch(() => "");
    if (body.includes("Action=GetCallerIdentity")) return void response.end(IDENTITY);
    const region = /Credential=[^/]*\/[^/]*\/([^/]*)/.exec(request.headers.authorization ?? "")?.[1];
    requests.push({ url: (request.url ?? "").replace(/^http:\/\/[^/]*/, ""), body, region });
    if (requests.length <= granted) response.end(emptySuccess(body));
    else response.writeHead(400, { "x-amzn-errortype": "Refused" }).end();
  };
  const server = createServer((request, response) => void answer(request, response));
  server.on("connect", (_request, socket) => {
    requests.push({ url: "", body: "", region: undefined });
    socket.on("error", () => undefined).end("HTTP/1.1 400 Refused\r\n\r\n");
  });
  return {
    url: await listenOnLoopback(server),
    async record(work, count = 0) {
      requests = [];
      granted = count;
      const result = await work();
      granted = 0;
      return { result, requests: [...requests] };
    },
    close: () => void server.close().unref(),
  };
}
