import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { AWS } from "../../../../test/support/hcl.js";
import { folder, run } from "../../../../test/support/run.js";

const VPC = `${AWS}resource "aws_vpc" "main" {\n  cidr_block = "10.0.0.0/16"\n  tags = { Name = "shop" }\n}\n`;
const SUBNET = 'resource "aws_subnet" "a" {\n  vpc_id = aws_vpc.main.id\n  cidr_block = "10.0.1.0/24"\n}\n';

test("a rerun adds to its own file, keeps every byte, and adds nothing twice", async () => {
  const directory = folder({ "main.tf": VPC });
  const file = path.join(directory, "imports.tf");
  const generate = async () => {
    expect((await run(directory, ["generate", "--out", "imports.tf"])).status).toBe(0);
    return fs.readFileSync(file, "utf8");
  };
  const edited = `\uFEFF${(await generate()).replaceAll("\n", "\r\n")}# Mine`;
  fs.writeFileSync(file, edited);
  fs.writeFileSync(path.join(directory, "subnet.tf"), SUBNET);

  const added = await generate();
  expect(added.startsWith(edited)).toBe(true);
  expect(added).not.toMatch(/(?<!\r)\n/);
  expect(added.match(/^(?:data "\w+"|import)/gm)).toEqual(['data "aws_vpc"', "import", 'data "aws_subnet"', "import"]);
  expect(await generate()).toBe(added);
});

test("a file that the engine does not read is not added to, since its blocks would be written again", async () => {
  const directory = folder({ "main.tf": VPC });
  expect((await run(directory, ["generate", "--out", "imports.txt"])).status).toBe(0);
  expect((await run(directory, ["generate", "--out", "imports.txt"])).status).toBe(2);
});
