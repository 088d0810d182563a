export * from "@tfcustoms/core/testing";
