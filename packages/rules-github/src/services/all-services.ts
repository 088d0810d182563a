import { defineServices } from "@tfcustoms/core/kit";
import { actions } from "./actions.js";
import { branches } from "./branches.js";
import { organizations } from "./organizations.js";
import { projects } from "./projects.js";
import { repositories } from "./repositories.js";
import { teams } from "./teams.js";

/** The notes on every type. The provider's importers follow no pattern, so no grammar is generated. */
export const services = defineServices([actions, branches, organizations, projects, repositories, teams]);
