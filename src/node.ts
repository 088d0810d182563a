export * from "@tfcustoms/core/node";
