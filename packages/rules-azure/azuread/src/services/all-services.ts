import { defineServices } from "@tfcustoms/core/kit";
import { applications } from "./applications.js";
import { directory } from "./directory.js";

/** The forms of all types, and the other notes on them. */
export const services = defineServices([applications, directory]);
