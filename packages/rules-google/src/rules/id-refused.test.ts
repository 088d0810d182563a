import { expect, test } from "vitest";
import { idRefused } from "./id-refused.js";

const matchOf = (text: string) => idRefused.logs?.map((signature) => signature.text?.exec(text)).find(Boolean);

test.each([
  ['Import id "a/b" doesn\'t match any of the accepted formats: [^x$]', "a/b"],
  [
    "Wrong number of parts to Member id [p/roles/viewer/allUsers]; expected 'resource_name role member [condition_title]'.",
    "p/roles/viewer/allUsers",
  ],
  ['Error importing project "123", please use project_id', "123"],
  ["Saw a when the name is expected to have apiName organizations/{{org_name}}/envgroups/{{name}}", "a"],
  ['unable to parse logging sink id "all"', "all"],
  ["Invalid specifier. Expecting {project}/{instance}/{name}", null],
  ["Invalid KeyRing id format, expecting `{projectId}/{locationId}/{keyRingName}`", null],
])("%s", (text, id) => {
  expect(matchOf(text)).toBeTruthy();
  expect(matchOf(text)?.[1]).toBe(id ?? undefined);
});

test("an error of the API is none of them", () => {
  expect(matchOf("Error 404: The resource was not found")).toBeUndefined();
});
