// The build gives these two a file of their own, so that a pack which imports only them stays small in a bundle.
export { definePack } from "./pack.js";
export { defineRule } from "./rule.js";
