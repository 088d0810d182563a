import { defineServices } from "@tfcustoms/core/kit";
import { authorization } from "./authorization.js";
import { compute } from "./compute.js";
import { keyVault } from "./key-vault.js";
import { others } from "./others.js";
import { storage } from "./storage.js";

/** The notes on single types. */
export const services = defineServices([authorization, compute, keyVault, storage, others]);
