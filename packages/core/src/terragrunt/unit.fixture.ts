import { inspect } from "../inspect.js";
import type { Options } from "../load/options.js";
import type { Report } from "../report/report.js";
import { memory } from "../source/files.js";

export const SOURCE = 'terraform {\n  source = "../../modules//app"\n}\n';
export const IMPORT = "import {\n  to = terraform_data.app\n  id = var.name\n}\n";
export const MODULE = 'variable "name" {\n  type = string\n}\nresource "terraform_data" "app" {}\n';

/** A repository whose unit `live/app` imports `terraform_data.app`, with the variable `name` as the ID. */
export const repository = (unit: string, files: Readonly<Record<string, string>> = {}): Record<string, string> => ({
  ".git/HEAD": "",
  "modules/app/main.tf": MODULE,
  "live/app/imports.tf": IMPORT,
  "live/app/terragrunt.hcl": SOURCE + unit,
  ...files,
});

/** Inspects that unit. */
export const openUnit = (unit: string, files?: Readonly<Record<string, string>>, options?: Options) =>
  inspect(memory(repository(unit, files)), { directory: "live/app", engine: "terraform@1.15.5", ...options });

export const generateBlock = (path: string, contents: string, policy = "overwrite"): string =>
  `generate "${path}" {\n  path = "${path}"\n  if_exists = "${policy}"\n  contents = <<-EOF\n${contents}\n  EOF\n}\n`;

export const findingsOf = ({ findings }: Report): string[] =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`);

/** The rules that explain one line of Terragrunt's own output. */
export const explained = (line: string): string[] =>
  inspect(memory({}))
    .explain(`14:50:07.175 ERROR  ${line}\n`)
    .findings.map(({ rule }) => rule);
