export * from "@tfcustoms/core/kit";
