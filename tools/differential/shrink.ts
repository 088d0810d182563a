import type { Scenario } from "./scenario.js";

/** The scenario without each block and each object of state that it can lose and still pass the test. */
export function shrink(start: Scenario, holds: (scenario: Scenario) => boolean): Scenario {
  let scenario = start;
  const keepIfHolds = (smaller: Scenario): void => {
    if (holds(smaller)) scenario = smaller;
  };
  for (const [folder, blocks] of Object.entries(start.modules)) {
    const [name = "", ...above] = folder.split("/").reverse();
    const isCalled = scenario.modules[above.reverse().join("/")]?.some((each) => each.startsWith(`module "${name}"`));
    if (folder !== "" && !isCalled) {
      const others = Object.entries(scenario.modules).filter(([each]) => each !== folder);
      scenario = { ...scenario, modules: Object.fromEntries(others) };
      continue;
    }
    // A block refers only to those before it.
    for (const dropped of blocks.toReversed()) {
      const kept = scenario.modules[folder]?.filter((each) => each !== dropped) ?? [];
      keepIfHolds({ ...scenario, modules: { ...scenario.modules, [folder]: kept } });
    }
  }
  keepIfHolds({ ...scenario, state: [] });
  for (const dropped of scenario.state) {
    keepIfHolds({ ...scenario, state: scenario.state.filter((each) => each !== dropped) });
  }
  return scenario;
}
