import { defineServices } from "@tfcustoms/core/kit";
import { apiManagement } from "./api-management.js";
import { appConfiguration } from "./app-configuration.js";
import { authorization } from "./authorization.js";
import { compute } from "./compute.js";
import { keyVault } from "./key-vault.js";
import { others } from "./others.js";
import { serviceBus } from "./service-bus.js";
import { storage } from "./storage.js";

/** The notes on single types. */
export const services = defineServices([
  apiManagement,
  appConfiguration,
  authorization,
  compute,
  keyVault,
  serviceBus,
  storage,
  others,
]);
