export { applyFixes } from "./apply-fixes.js";
export { disk } from "./disk.js";
export { readDocument } from "./read-document.js";
export { writeNewFile } from "./write-files.js";
export { writeChanges } from "./write-changes.js";
