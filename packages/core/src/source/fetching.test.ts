import { expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { fetching } from "./fetching.js";
import { memory } from "./files.js";

const CONTENTS = {
  "live/main.tf":
    'module "a" {\n  source = "../modules/a"\n}\nimport {\n  to = module.a.terraform_data.x["b"]\n  id = "1"\n}\n',
  "modules/a/main.tf":
    'resource "terraform_data" "x" {\n  for_each = toset(jsondecode(file("${path.module}/keys.json")))\n}\n',
  "modules/a/keys.json": '["a"]',
  "other/main.tf": "",
};
const held = memory({ ...CONTENTS, ".git/HEAD": "" });

function remote(read = []) {
  return {
    read: async (path) => (read.push(path), CONTENTS[path]),
    list: async (directory) => memory(CONTENTS).list(directory),
  };
}

test("it gives the result of files at hand, and fetches only what is needed, once", async () => {
  const read = [];
  const job = (files) => inspect(files, { directory: "live" }).check();
  const report = await fetching(remote(read), job);
  expect(report).toEqual(job(held));
  expect(report.verdict).toBe("blocked");
  expect(read).toEqual(["live/main.tf", "modules/a/main.tf", "modules/a/keys.json"]);
});

test("a refusal comes through, and so does a failure to fetch", async () => {
  await expect(fetching(remote(), (files) => inspect(files, { directory: "nowhere" }).check())).rejects.toThrow(
    "does not exist",
  );
  const broken = { ...remote(), read: () => Promise.reject(new Error("rate limit")) };
  await expect(fetching(broken, (files) => inspect(files).checkAll())).rejects.toThrow("rate limit");
});
