import type { IdProblem } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { assignedName, type GoogleNotes, LOCATED } from "./type-notes.js";

const ofAgent = (path: string): GoogleNotes =>
  assignedName(`projects/{project}/agent/${path}`, `${LOCATED}/agent/${path}`);

/** The importer refuses a name that has no location in it. */
const located = (collection: string): GoogleNotes => ({
  ...assignedName(`${LOCATED}/${collection}/{_}`),
  forms: ["{name=(?:.*/)?locations/[^/].*}"],
});

const UNDER_AGENT = [
  "entity_type",
  "environment",
  "flow",
  "generator",
  "intent",
  "page",
  "playbook",
  "test_case",
  "tool",
  "tool_version",
  "version",
  "webhook",
];

function validateNoLocation(id: string): IdProblem | undefined {
  const message =
    "The provider picks the API's host by the location in the parent's name, and refuses a parent without one.";
  return /locations\/[^/]*\//.test(id) ? undefined : { severity: "error", message };
}

/** Dialogflow, Customer Engagement Suite and Discovery Engine. */
export const agents: Service<GoogleNotes> = {
  google_dialogflow_entity_type: ofAgent("entityTypes/{_}"),
  google_dialogflow_intent: ofAgent("intents/{_}"),
  google_dialogflow_fulfillment: ofAgent("fulfillment"),
  google_dialogflow_conversation_profile: located("conversationProfiles"),
  google_dialogflow_generator: located("generators"),
  ...Object.fromEntries(UNDER_AGENT.map((name) => [`google_dialogflow_cx_${name}`, { validate: validateNoLocation }])),
  google_dialogflow_cx_generative_settings: {
    validate: validateNoLocation,
    forms: ["{parent+}/generativeSettings?languageCode={language_code=[a-zA-Z-]+}", "{parent+}/generativeSettings"],
    unanchored: true,
  },
  google_discovery_engine_sitemap: {
    forms: [`${LOCATED}/collections/default_collection/dataStores/{data_store_id}/siteSearchEngine/sitemaps/{name}`],
    assigned: ["name"],
  },
  google_ces_app_root_agent_association: { forms: [`${LOCATED}/apps/{app_id}/agents/{agent_id}`] },
};
