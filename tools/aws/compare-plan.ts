type Attributes = Readonly<Record<string, unknown>>;

interface StateModule {
  readonly resources?: readonly { readonly address: string; readonly mode: string; readonly values: Attributes }[];
  readonly child_modules?: readonly StateModule[];
}

/** What `terraform show -json` prints of a state. */
export interface ShownState {
  readonly values: { readonly root_module: StateModule };
}

/** What `terraform show -json` prints of a plan. */
export interface ShownPlan {
  readonly resource_changes: readonly {
    readonly address: string;
    readonly type: string;
    readonly change: {
      readonly actions: readonly string[];
      readonly before: Attributes | null;
      readonly importing?: object;
    };
  }[];
}

/** How much of a dropped state a plan brings back. */
export interface Comparison {
  readonly instances: number;
  readonly imported: number;
  /** For each import of another object than the state held, the attributes that differ. */
  readonly wrong: readonly string[];
  readonly replaced: readonly string[];
}

/** The attributes that tell one object from another. */
const NAMING = /(^|_)(id|arn|name|url|uuid|bucket|key|region|role|user|group|rule|rule_number|method|qualifier)$/;
/** An `id` that the provider makes up says nothing about the object. */
const MADE_UP_ID = /\d{18}[\da-f]{8}$/;
/** Attributes that differ for one and the same object. Its other attributes still have to agree. */
const UNSTEADY = new Set([
  // The provider keeps the import ID as it is spelt, or makes a hash of that.
  "aws_cloudformation_stack.id",
  "aws_network_acl_rule.id",
  "aws_route53_record.id",
  // moto gives a new one at each read.
  "aws_cognito_user_pool_domain.aws_account_id",
]);

/** moto gives a queue a URL on its own host, and the import a regional one. `region` is compared apart. */
const withoutHost = (value: string): string => value.replace(/^https?:\/\/[^/]+(?=\/\d{12}\/)/, "");

const objectsIn = ({
  resources = [],
  child_modules: children = [],
}: StateModule): (readonly [string, Attributes])[] => [
  ...resources.filter(({ mode }) => mode === "managed").map(({ address, values }) => [address, values] as const),
  ...children.flatMap(objectsIn),
];

const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? withoutHost(String(value)) : "";

function differences(type: string, held: Attributes, read: Attributes): string[] {
  const names = Object.keys(held).filter((name) => NAMING.test(name) && !UNSTEADY.has(`${type}.${name}`));
  return names.flatMap((name) => {
    const was = textOf(held[name]);
    const is = textOf(read[name]);
    if (was === "" || is === "" || (name === "id" && MADE_UP_ID.test(was))) return [];
    const same = was === is || (was.startsWith("arn:") && was.endsWith(`:${is}`));
    return same ? [] : [`${name} was ${was} and is ${is}`];
  });
}

/** Holds each object that a plan imports against the one that the state had at its address. */
export function comparePlan(state: ShownState, plan: ShownPlan): Comparison {
  const held = new Map(objectsIn(state.values.root_module));
  const imports = plan.resource_changes.filter(({ change }) => change.importing);
  return {
    instances: held.size,
    imported: imports.length,
    wrong: imports.flatMap(({ address, type, change }) => {
      const found = differences(type, held.get(address) ?? {}, change.before ?? {});
      return found.length > 0 ? [`${address}: ${found.join("; ")}`] : [];
    }),
    replaced: imports.filter(({ change }) => change.actions.includes("delete")).map(({ address }) => address),
  };
}

/** Prints a comparison, with a line for each wrong or replaced object. */
export function printComparison(label: string, { instances, imported, wrong, replaced }: Comparison): void {
  console.log(
    `${label}: ${imported} of ${instances} imported, ${wrong.length} wrong objects, ${replaced.length} replaced`,
  );
  for (const line of wrong) console.log(`  wrong: ${line}`);
  for (const address of replaced) console.log(`  replaced: ${address}`);
}
