import { isBuiltOffline } from "@tfcustoms/core/kit";
import { provider } from "../../packages/rules-azure/src/provider.js";
import { history } from "../../packages/rules-azure/src/table/history.js";
import type { Coverage } from "../update/coverage-step.js";
import { hasBinary } from "./ids-step.js";

/** The counts on the pack's page. They are those of the newest release whose binary was asked. */
export function countCoverage(): Coverage {
  const release = history.releases.findLast(hasBinary) ?? history.newest;
  const present = history.keys().filter((type) => !history.at(type, release)?.missing);
  const types = present.flatMap((type) => provider.type(type, release, "hashicorp/azurerm") ?? []);
  const counts = {
    All: types.length,
    "With a grammar": types.filter(({ id }) => id).length,
    "With an ID that is built from the configuration and the subscription": types.filter((type) =>
      isBuiltOffline(type, release),
    ).length,
    "With an identity": types.filter(({ identity }) => identity).length,
    "Looked up in the provider's subscription, whichever the ID names": present.filter(
      (type) => history.at(type, release)?.ignoresSubscription,
    ).length,
    "With an argument that is not read back and forces replacement": types.filter(({ unread }) => unread?.length)
      .length,
  };
  return { releases: history.releases, countedIn: release, counts };
}
