import { defineServices } from "@tfcustoms/core/kit";
import { applications } from "./applications.js";
import { directory } from "./directory.js";

/** The forms of all types, and what else is written by hand about them. */
export const services = defineServices([applications, directory]);
