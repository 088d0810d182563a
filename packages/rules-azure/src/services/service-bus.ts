import { holds, unknown, type IdProblem } from "@tfcustoms/core";
import type { AzureNotes, AzureService } from "./notes.js";

/** Why the ID of a queue or a topic cannot have its name's slash. */
export const SLASH_REFUSED = "The provider cannot read an ID whose queue or topic has a slash in its name.";

/** What to do about it. */
export const WRITE_TILDE = "Write ~ for each slash, as Resource Manager does, in the ID and in the resource's name.";

/** An ID that goes on after the name, and not with a child of the queue or topic. */
const NAME_WITH_SLASH = /\/namespaces\/[^/]+\/(?:queues|topics)\/[^/]+\/(?!subscriptions\/|authorizationRules\/)[^/]/i;

/** No corrected ID is offered: with the ID alone mended, the plan replaces the object and its messages are lost. */
const slashInId = (id: string): IdProblem | undefined =>
  NAME_WITH_SLASH.test(id) ? { severity: "error", message: `${SLASH_REFUSED} ${WRITE_TILDE}` } : undefined;

/** The provider never turns a slash into `~` or back. It reads `name` from the ID, and replaces the object if it differs. */
const queueOrTopic: AzureNotes = {
  validate: slashInId,
  whyUnbuilt: (entity) =>
    holds(entity.get("name"), (name) => name.includes("/"))
      ? unknown(
          "its name has a slash, which the provider refuses in an ID, and an ID with ~ in its place gets the object replaced",
          "Write ~ for each slash in the resource's name, as Resource Manager does.",
        )
      : undefined,
};

/** Service Bus. */
export const serviceBus: AzureService = {
  azurerm_servicebus_queue: queueOrTopic,
  azurerm_servicebus_topic: queueOrTopic,
};
