import { ProviderClient } from "../provider/provider-client.js";
import type { Block, Values } from "../provider/schema.js";
import { REGION, startMockAws, type MockAws } from "./mock-aws.js";

const TIMEOUT = 5_000;

function configuration(schema: Block, url: string): Values {
  const flag = (name: string): string | boolean =>
    schema.attributes.find((each) => each.name === name)?.type === '"string"' ? "true" : true;
  // Providers before 5 ignore AWS_ENDPOINT_URL. They are the ones that still know of EC2-Classic.
  const old = schema.attributes.some(({ name }) => name === "skip_get_ec2_platforms");
  const services = schema.blocks.find(({ name }) => name === "endpoints")?.block.attributes ?? [];
  return {
    region: REGION,
    max_retries: 1,
    s3_use_path_style: true,
    skip_get_ec2_platforms: true,
    skip_metadata_api_check: flag("skip_metadata_api_check"),
    endpoints: old ? [Object.fromEntries(services.map(({ name }) => [name, url]))] : [],
  };
}

/** Starts an AWS provider binary with dummy credentials, and every way out pointed at the mock. */
function startProvider(binary: string, url: string): Promise<ProviderClient> {
  const environment = {
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    AWS_SESSION_TOKEN: "",
    AWS_PROFILE: "",
    AWS_ENDPOINT_URL: url,
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_MAX_ATTEMPTS: "1",
    AWS_CA_BUNDLE: "",
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    http_proxy: url,
    https_proxy: url,
    NO_PROXY: "",
    no_proxy: "",
    TF_LOG: "off",
    GOGC: "400",
  };
  return ProviderClient.start({
    binary,
    environment,
    timeout: TIMEOUT,
    config: (schema) => configuration(schema, url),
  });
}

/** Starts a provider binary and its mock, hands both to `work`, and stops them. */
export async function withClient<T>(
  binary: string,
  work: (client: ProviderClient, mock: MockAws) => Promise<T>,
): Promise<T> {
  const mock = await startMockAws();
  const client = await startProvider(binary, mock.url);
  return work(client, mock).finally(() => {
    client.stop();
    mock.close();
  });
}
