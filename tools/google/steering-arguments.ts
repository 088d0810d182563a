/**
 * Arguments that only steer the provider, in whichever type has them. The source does not show that, since an update or
 * a read looks at them too. They are model-labelled, from the provider's source and documentation.
 */
export const STEERING_ARGUMENTS: readonly string[] = [
  "allow_stopping_for_update",
  "delete_contents_on_destroy",
  "delete_default_routes_on_create",
  "deletion_policy",
  "disable_dependent_services",
  "disable_on_destroy",
  "force_destroy",
  "skip_await_rollout",
  "wait_for_instances",
  "wait_for_instances_status",
];

/** The same, for names that Google does hold in other types. */
export const STEERING_BY_TYPE: Readonly<Record<string, readonly string[]>> = {
  google_container_cluster: ["deletion_protection"],
  google_folder: ["deletion_protection"],
  google_spanner_database: ["deletion_protection"],
  google_workflows_workflow: ["deletion_protection"],
};
