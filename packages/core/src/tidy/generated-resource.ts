import type { Remark } from "../edit/rewrite.js";
import type { HclValue } from "../edit/write-hcl.js";
import type { TidyDeclaration, TidyNotes } from "../model/body-schema.js";
import type { Resource } from "../model/resource.js";
import { compact } from "../report/report.js";
import { fileAndLine } from "../source/span.js";
import type { Block, Expression } from "../syntax/tree.js";
import { majorOf } from "../version/version.js";
import { draftOf, type DraftBody } from "./draft.js";
import type { Evidence } from "./evidence.js";

/** One resource of the file, with all that is known of it and all that is decided about it. */
export class GeneratedResource {
  readonly address: string;
  readonly type: string;
  readonly body: DraftBody;
  readonly declaration: TidyDeclaration | undefined;
  readonly notes: TidyNotes;
  /** A zero and a null are the same to the provider, as they are in the plugin SDK. */
  readonly zeroIsNull: boolean;
  /** The provider's major version is the one that was asked for its defaults. */
  readonly trustsDefaults: boolean;

  /** Top-level arguments that the block lacks, and gains. */
  readonly added = new Map<string, HclValue>();
  /** Strings within the arguments that become a reference or a variable. */
  readonly rewritten = new Map<Expression, HclValue>();
  readonly ignored = new Set<string>();
  readonly variables: string[] = [];
  readonly done: Remark[] = [];
  readonly left: Remark[] = [];

  constructor(
    readonly resource: Resource,
    readonly block: Block,
    readonly evidence: Evidence,
  ) {
    const { address, type, provider } = resource;
    this.address = address;
    this.type = type;
    this.declaration = provider.declaration?.tidy?.();
    const schema = this.declaration?.schema(type);
    this.body = draftOf(block, schema, schema?.depth);
    this.notes = this.declaration?.notes?.[type] ?? {};
    this.zeroIsNull = schema !== undefined && !schema.strict;
    const release = this.declaration?.release;
    this.trustsDefaults = release !== undefined && provider.version.meets(`~> ${majorOf(release)}.0`) !== "none";
  }

  /** A remark about this resource. */
  remark(message: string, fix?: string): Remark {
    return compact({ address: this.address, ...fileAndLine(this.block), message, fix });
  }
}
