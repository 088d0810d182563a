import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A running AWS provider that every run of an engine attaches to, which spares each the provider's start. */
export interface SharedProvider {
  readonly environment: Readonly<Record<string, string>>;
  stop(): void;
}

async function createUser(name: string): Promise<void> {
  const endpoint = process.env.AWS_ENDPOINT_URL ?? "";
  if (!/^http:\/\/(?:127\.0\.0\.1|localhost):\d+\/?$/.test(endpoint)) {
    throw new Error("AWS_ENDPOINT_URL must name a mock on this machine, such as http://127.0.0.1:5000.");
  }
  const { ok, status } = await fetch(endpoint, {
    method: "POST",
    headers: { authorization: "AWS4-HMAC-SHA256 Credential=test/20200101/us-east-1/iam/aws4_request" },
    body: new URLSearchParams({ Action: "CreateUser", UserName: name, Version: "2010-05-08" }),
  });
  if (!ok && status !== 409) throw new Error(`The mock answered ${status} when asked to create a user.`);
}

/** Creates IAM users in the mock, and starts the provider. */
export async function startSharedProvider(binary: string, users: readonly string[]): Promise<SharedProvider> {
  for (const name of users) await createUser(name);
  const region = { AWS_REGION: "us-east-1" };
  const env = { ...process.env, ...region, TF_LOG_SDK: "off", TF_LOG_PROVIDER: "off", TF_LOG_PROVIDER_AWS: "off" };
  const child = spawn(binary, ["-debug"], { stdio: ["ignore", "pipe", "ignore"], env });
  for await (const line of createInterface(child.stdout)) {
    const announced = /TF_REATTACH_PROVIDERS='(.*)'/.exec(line)?.[1];
    if (announced === undefined) continue;
    const [address] = Object.values(JSON.parse(announced) as Record<string, unknown>);
    const providers = {
      "registry.terraform.io/hashicorp/aws": address,
      "registry.opentofu.org/hashicorp/aws": address,
    };
    return { environment: { TF_REATTACH_PROVIDERS: JSON.stringify(providers) }, stop: () => child.kill("SIGKILL") };
  }
  throw new Error(`${binary} ended before it announced its address.`);
}
