/** Our own flags. Those with a `value` take one, and it names the value in the help. */
export const FLAGS = {
  format: { value: "NAME", help: "text (the default) or json; for check and explain also sarif, github, markdown" },
  chdir: { value: "DIR", help: "the root module; other paths start there too" },
  engine: {
    value: "NAME@VERSION",
    help: "terraform@1.5.7, opentofu@1.11.5; the default is what pins and constraints allow",
  },
  var: { value: "NAME=VALUE", help: "a root variable" },
  "var-file": { value: "FILE", help: "a file of root variables" },
  state: { value: "FILE|-", help: "the state, as `terraform state pull` prints it; prune also takes NAME=FILE" },
  plan: { value: "FILE|-", help: "a plan, as `terraform show -json` prints it" },
  workspace: { value: "NAME", help: "the workspace" },
  environment: { value: "NAME", help: "one of the environments that are listed or found" },
  "remote-vars": { value: "FILE", help: "what HCP Terraform's variables API returns" },
  given: { value: "KEY=VALUE", help: "a fact that files do not hold, such as aws.account_id" },
  pack: { value: "PACKAGE|FILE", help: "load a custom pack, as TFCUSTOMS_PACKS does; this runs its code" },
  "no-color": { help: "no colour, as with NO_COLOR or a pipe" },
  help: { help: "show the help" },
  version: { help: "show the version" },

  recursive: { help: "check every root module below the folder" },
  fix: { help: "make the rules' edits in place, such as correcting a literal ID" },
  "dry-run": { help: "show the diff and write nothing" },
  "fail-on": { value: "LEVEL", help: "exit 1 on blocked, risky (the default) or unchecked" },
  "generate-config-out": { value: "FILE", help: "judge as `plan -generate-config-out` would" },
  provider: { value: "NAME", help: "the -provider flag of Terraform 0.11 and 0.12" },
  "from-state": { value: "FILE|-", help: "take the IDs from an old state" },
  "from-root": { value: "DIR", help: "with --from-state, the old root module, unless the state lies in it" },
  map: { value: "OLD=NEW", help: "with --from-state, the new prefix of some addresses" },
  ids: { value: "FILE", help: "answers: a JSON object of IDs by address" },
  out: { value: "FILE", help: "write to a new file, or add to the one that generate wrote" },
  script: { value: "FILE", help: "write the queries as a bash script that fills the file of --ids" },
  "removed-out": { value: "FILE", help: "with --from-state, write the old side's removed blocks to a new file" },
  log: { value: "FILE|-", help: "the output of the run that generated the file" },
  commands: { help: "write import commands, and not blocks" },
  shell: { value: "NAME", help: "quote commands for bash (the default), zsh, pwsh, powershell or cmd" },
} as const satisfies Record<string, { value?: string; help: string }>;

export type Flag = keyof typeof FLAGS;

/** The flags that every command takes. */
export const COMMON: readonly Flag[] = [
  ...(["format", "chdir", "engine", "var", "var-file", "state", "plan", "workspace", "remote-vars", "given"] as const),
  ...(["environment", "pack", "no-color", "help", "version"] as const),
];

/** The flags of `terraform import` and `plan` that take a value. */
export const ENGINE_VALUE_FLAGS: ReadonlySet<string> = new Set([
  ...["var", "var-file", "state", "chdir", "config", "provider", "generate-config-out", "target", "target-file"],
  ...["exclude", "exclude-file", "replace", "out", "parallelism", "lock-timeout", "backup", "state-out", "invoke"],
  ...["module-depth", "deprecation", "json-into"],
]);

/** Those that stand alone, or take `=true` or `=false`. */
export const ENGINE_SWITCHES: ReadonlySet<string> = new Set([
  ...["input", "lock", "no-color", "refresh", "refresh-only", "destroy", "json", "compact-warnings", "concise"],
  ...["detailed-exitcode", "ignore-remote-version", "allow-missing-config", "show-sensitive", "allow-deferral"],
  ...["consolidate-warnings", "consolidate-errors"],
]);
