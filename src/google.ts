export * from "@tfcustoms/rules-google";
