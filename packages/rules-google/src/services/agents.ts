import type { IdProblem } from "@tfcustoms/core";
import { assignedName, LOCATED, type Service, type TypeSpec } from "./type-spec.js";

const ofAgent = (path: string): TypeSpec =>
  assignedName(`projects/{project}/agent/${path}`, `${LOCATED}/agent/${path}`);

/** The importer refuses a name that has no location in it. */
const located = (collection: string): TypeSpec => ({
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
export const agents: Service = () => ({
  dialogflow_entity_type: ofAgent("entityTypes/{_}"),
  dialogflow_intent: ofAgent("intents/{_}"),
  dialogflow_fulfillment: ofAgent("fulfillment"),
  dialogflow_conversation_profile: located("conversationProfiles"),
  dialogflow_generator: located("generators"),
  ...Object.fromEntries(UNDER_AGENT.map((name) => [`dialogflow_cx_${name}`, { validate: validateNoLocation }])),
  dialogflow_cx_generative_settings: {
    validate: validateNoLocation,
    forms: ["{parent+}/generativeSettings?languageCode={language_code=[a-zA-Z-]+}", "{parent+}/generativeSettings"],
    loose: true,
  },
  discovery_engine_sitemap: {
    forms: [`${LOCATED}/collections/default_collection/dataStores/{data_store_id}/siteSearchEngine/sitemaps/{name}`],
    assigned: ["name"],
  },
  ces_app_root_agent_association: { forms: [`${LOCATED}/apps/{app_id}/agents/{agent_id}`] },
});
