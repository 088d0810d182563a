import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { github } from "../index.js";
import { notAnOrganization } from "./not-an-organization.js";

testRule(test, notAnOrganization, {
  pack: github,
  flagged: [
    {
      log: 'Error: this resource can only be used in the context of an organization, "ada" is a user',
      expect: { message: /ada/ },
    },
    {
      log: 'Error: this resource can only be used in the context of an organization, "" is a user',
      expect: { message: /no owner/ },
    },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
