import { expect, test } from "vitest";
import { typesRefusing } from "./refusals.js";

test("the form that a refusal asks for gives its type away", () => {
  expect(typesRefusing('unexpected format of ID ("r-rtb-1"), expected ROUTETABLEID_DESTINATION')).toEqual([
    "aws_route",
  ]);
  expect(typesRefusing("arn: invalid prefix")).toContain("aws_ecs_task_definition");
  expect(typesRefusing("No valid credential sources found")).toEqual([]);
});
