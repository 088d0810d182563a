import type { ParseCache } from "../config/parse-file.js";
import type { Pack } from "../pack/pack.js";
import type { RuleOptions } from "../pack/rule-options.js";
import type { Severity } from "../pack/rule.js";
import type { Document } from "../source/document.js";
import type { Content } from "../source/files.js";

/** A `-var`, or a `-var-file` by its path from the root module. */
export type VariableSource = { readonly name: string; readonly value: string } | { readonly file: string };

/** One of the ways in which a root module is run. */
export interface Environment {
  /** By their paths from the root module, in the order of a command line. */
  readonly varFiles?: readonly string[] | undefined;
  readonly workspace?: string | undefined;
  readonly given?: Readonly<Record<string, string>> | undefined;
}

/** What `inspect` takes besides the files. */
export interface Options {
  /** The packs whose rules and knowledge apply, besides core's own rules. */
  readonly packs?: readonly Pack[] | undefined;
  /** The root module, where it is not the top of the files. */
  readonly directory?: string | undefined;
  /** `terraform@1.5.7` or `opentofu@1.11.5`. The default is what pins, state and the configuration allow. */
  readonly engine?: string | undefined;
  readonly workspace?: string | undefined;
  /** In the order of a command line: the later wins. */
  readonly variables?: readonly VariableSource[] | undefined;
  /** The environment that the engine will run in. Nothing is read from the real one. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** The content of the state. The default is the local backend's file. */
  readonly state?: Content | Document | undefined;
  /** The content of a plan, as `show -json` prints it. */
  readonly plan?: Content | Document | undefined;
  /** What HCP Terraform's variables API returns for the workspace. */
  readonly remoteVars?: Content | Document | undefined;
  /** Facts that files do not hold, such as `aws.account_id`. */
  readonly given?: Readonly<Record<string, string>> | undefined;
  /** By name. Import blocks are judged in full under each. The default is those that the files suggest. */
  readonly environments?: Readonly<Record<string, Environment>> | undefined;
  /** The name of the one environment to use, of those that are listed or found. */
  readonly environment?: string | undefined;
  /** `false` is the engine's `-input=false`: nothing else supplies variables, so one without a value blocks a plan. */
  readonly input?: boolean | undefined;
  /** A pipeline prepares the run. A variable without a value is then no fault for the import command either. */
  readonly pipeline?: boolean | undefined;
  /** By rule id. */
  readonly severity?: Readonly<Record<string, Severity | "off">> | undefined;
  /** By rule id, the options that differ from the rule's defaults. */
  readonly ruleOptions?: RuleOptions | undefined;
  /** Advice names the command's flags, and not these options. A command that has the same flags wants that. */
  readonly namesFlags?: boolean | undefined;
  /** Pass the same `new Map()` to each inspection, and only files whose text changed are parsed again. */
  readonly cache?: ParseCache | undefined;
}

/** A document from an option that may be only its content. */
export const asDocument = (given: Content | Document, name: string): Document =>
  typeof given !== "string" && "content" in given ? given : { name, content: given };
