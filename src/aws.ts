export * from "@tfcustoms/rules-aws";
