import { expect, test } from "vitest";
import { AWS, importBlock, open } from "../../../../test/support/hcl.js";

const generate = (files, answers, options) => open(files, options).generate({ answers: JSON.stringify(answers) });
const VPC = { "aws_vpc.main": "vpc-0a1b2c3d" };

test.each([{}, { "main.tf": AWS }])("answers alone give blocks in %j", (files) => {
  expect(generate(files, VPC)).toMatchObject({ complete: true, text: importBlock("aws_vpc.main", "vpc-0a1b2c3d") });
});

test("a wrong ID, a secret and an address that cannot be generated are left out", () => {
  const wrong = { "aws_subnet.a": "vpc-0a1b2c3d", "random_password.p": "PLANTED", "aws_s3_bucket.b[0]": "shop" };
  const generated = generate({}, { ...VPC, ...wrong });
  expect(generated.imports.map(({ address }) => address)).toEqual(["aws_vpc.main"]);
  expect(generated.leftOut.map(({ address }) => address).sort()).toEqual(Object.keys(wrong).sort());
  expect(JSON.stringify(generated)).toContain("starts with subnet-");
  expect(JSON.stringify(generated)).not.toContain("PLANTED");
});

test("an address that has its block gets no second one", () => {
  const files = { "imports.tf": importBlock("aws_vpc.main", "vpc-0a1b2c3d") };
  expect(generate(files, VPC)).toMatchObject({ complete: true, text: "" });
  expect(generate(files, { "aws_vpc.main": "vpc-99999999" })).toMatchObject({ complete: false, text: "" });
});

test("an engine without import blocks is refused", () => {
  expect(() => generate({}, VPC, { engine: "terraform@1.4.7" })).toThrow("needs a resource block");
});
