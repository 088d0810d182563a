import type { AwsRow } from "../../packages/rules-aws/src/table/type-row.js";
import { identityIn } from "../provider/schema.js";
import type { Examined, Sample } from "./derive-forms.js";
import { ACCOUNT, REGION } from "./mock-aws.js";

const OTHER_REGION = "eu-west-1";
const OTHER_ACCOUNT = "210987654321";

type Placement = Pick<AwsRow, "suffix" | "followsId" | "checksAccount" | "identity">;

async function suffixOf({ prober, type, block }: Examined, id: string): Promise<AwsRow["suffix"]> {
  const region = block.attributes.find(({ name }) => name === "region");
  // A few types have a `region` that means something else.
  if (!region?.description.startsWith("Region where this resource will be")) return "none";
  const { request, landed } = await prober.import(type, `${id.replaceAll(REGION, OTHER_REGION)}@${OTHER_REGION}`);
  if (new RegExp(`(@|%40)${OTHER_REGION}`).test(`${request?.url ?? ""} ${request?.body ?? ""}`)) return "kept";
  return request?.region === REGION && landed?.region !== OTHER_REGION ? "ignored" : undefined;
}

/** Finds out how an import of version 6 picks its region and account. */
export async function derivePlacement(
  examined: Examined,
  sample: Pick<Sample, "id" | "probe"> | undefined,
): Promise<Placement> {
  const { prober, type } = examined;
  const identity = identityIn(prober.schema, type);
  if (!sample) return { identity };
  const { id } = sample;
  const suffix = await suffixOf(examined, id);
  const moved =
    suffix !== "none" &&
    (await prober.import(type, id.includes(REGION) ? id.replaceAll(REGION, OTHER_REGION) : OTHER_REGION));
  const foreign =
    id.startsWith("arn:") && id.includes(ACCOUNT) && (await prober.import(type, id.replaceAll(ACCOUNT, OTHER_ACCOUNT)));
  return {
    suffix,
    followsId: (moved && moved.landed?.region === OTHER_REGION) || undefined,
    checksAccount: (foreign && sample.probe.accepted && !foreign.accepted) || undefined,
    identity,
  };
}
