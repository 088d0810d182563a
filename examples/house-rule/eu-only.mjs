// A house rule. Use it with: tfcustoms check --pack ./eu-only.mjs
import { definePack, defineRule } from "@tfcustoms/core";

export const euOnly = defineRule({
  name: "eu-only",
  severity: "error",
  types: ["aws_s3_bucket"],
  why: "Customer data stays in the EU.",
  import({ provider }) {
    const region = provider.scope("region");
    return (
      region.kind === "known" &&
      !region.value.startsWith("eu-") && { message: `${provider.name} is in ${region.value}.` }
    );
  },
});

export default definePack({ name: "house", rules: [euOnly] });
