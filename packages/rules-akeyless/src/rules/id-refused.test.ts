import { expect, test } from "vitest";
import { idRefused } from "./id-refused.js";

const matchOf = (text: string) => idRefused.logs?.map((signature) => signature.text?.exec(text)).find(Boolean);

test.each([
  ["invalid id format: /app/db. expected format 'uscName__secretName'", "/app/db"],
  ["resource-id should be one of the following: <role_name>:<am_name> or <role_name>:<association_id>", null],
])("%s", (text, id) => {
  expect(matchOf(text)).toBeTruthy();
  expect(matchOf(text)?.[1]).toBe(id ?? undefined);
});

test("an error of the API is none of them", () => {
  expect(matchOf("Error 404: The resource was not found")).toBeUndefined();
});
