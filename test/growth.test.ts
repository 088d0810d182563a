import { afterEach, expect, test } from "vitest";
import { LIMITS } from "../src/index.js";
import { GROWTH_SHAPES } from "./support/growth-shapes.js";
import { open } from "./support/hcl.js";

const COUNT = 500;

/** Building anything of COUNT elements in each instance would take at least 4,000 steps for each. */
const STEPS_FOR_EACH = 2500;

const { work } = LIMITS;
afterEach(() => {
  LIMITS.work = work;
});

test.each(Object.entries(GROWTH_SHAPES))("the work is linear with %s", (_, shape) => {
  LIMITS.work = COUNT * STEPS_FOR_EACH;
  const inspection = open(shape(COUNT));
  expect(inspection.check()).toMatchObject({ verdict: "clear", findings: [] });
  const ids = inspection.ids().ids.filter(({ address }) => address.includes("log_group"));
  expect(ids).toHaveLength(COUNT);
  for (const { address, id } of ids) expect(id).toBe(`svc-${/\d+/.exec(address)[0]}`);
});
