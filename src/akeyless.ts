export * from "@tfcustoms/rules-akeyless";
