import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { github } from "../index.js";
import { idRefused } from "./id-refused.js";

testRule(test, idRefused, {
  pack: github,
  flagged: [
    { log: 'Error: unexpected ID format ("shop"); expected 2 parts separated by ":"', expect: { message: /2 parts/ } },
    {
      log: 'github_team.a: Preparing import... [id=Site Crew]\n\nError: strconv.ParseInt: parsing "Site Crew": invalid syntaxGET https://api.github.com/orgs/acme/teams/Site%20Crew: 404 Not Found []',
      expect: { message: /no team with the slug "Site Crew"/ },
    },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
