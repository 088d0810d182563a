import { faultyEnvironments } from "../report/faulty-environments.js";
import type { Basis, Report, Verdict } from "../report/report.js";
import { PRODUCT_NAMES } from "../version/engine.js";
import type { Product } from "../version/traits.js";
import { counted, listed } from "../source/wording.js";

/** An import whose ID or target nobody looked at is clear only so far. */
function leftOpen(imports: Report["imports"], unchecked: Report["unchecked"]): string {
  const clear = imports.filter(({ verdict, managed }) => verdict === "clear" && !managed);
  const parts = (["id", "target"] as const).flatMap((what) => {
    const open = new Set(
      unchecked
        .filter(({ leavesOpen }) => leavesOpen === what)
        .flatMap(({ root, address, also = [] }) => [address, ...also].map((each) => `${root ?? ""} ${each ?? ""}`)),
    );
    if (open.size === 0) return [];
    const count = clear.filter(({ root, address }) => open.has(`${root ?? ""} ${address}`)).length;
    return count > 0 ? counted(count, what === "id" ? "ID" : "target") : [];
  });
  return parts.length > 0 ? ` (${parts.join(" and ")} not checked)` : "";
}

/** Where there is nothing to count, a fault may have kept the engine from the import blocks. */
const WITHOUT_IMPORTS = {
  clear: "Nothing to import",
  risky: "No import is reached",
  blocked: "No import is reached",
};

/** How many of the root modules are blocked, where no import says so. */
function blockedRoots({ basis, findings }: Pick<Report, "basis" | "findings">): string {
  if (basis.length === 1) return ": blocked";
  const roots = new Set(findings.flatMap(({ severity, root }) => (severity === "error" ? [root] : [])));
  return roots.size > 0 ? `: ${roots.size} blocked` : ": blocked";
}

/** `67 imports: 65 clear, 1 blocked, 1 risky.` */
export function tally({ imports, basis, verdict, silenced, unchecked, findings }: Report): string {
  const where = basis.length > 1 || basis[0]?.root !== undefined ? ` in ${counted(basis.length, "root module")}` : "";
  const quiet = silenced.length > 0 ? ` ${counted(silenced.length, "finding")} silenced.` : "";
  if (imports.length === 0) {
    const blocked = verdict === "blocked" ? blockedRoots({ basis, findings }) : "";
    return `${WITHOUT_IMPORTS[verdict]}${where}${blocked}.${quiet}`;
  }
  const count = (wanted: Verdict): number => imports.filter((each) => each.verdict === wanted).length;
  const parts = (["clear", "blocked", "risky"] as const).flatMap((each) =>
    count(each) > 0 ? `${count(each)} ${each}${each === "clear" ? leftOpen(imports, unchecked) : ""}` : [],
  );
  const done = imports.filter(({ managed }) => managed).length;
  const inState = done > 0 ? ` (${done} in state already)` : "";
  const faulty = faultyEnvironments({ findings });
  const exception = faulty.length > 0 ? ` The notes name faults in ${listed(faulty)}.` : "";
  return `${counted(imports.length, "import")}${where}: ${parts.join(", ")}${inState}.${exception}${quiet}`;
}

/** What no offline check can see, and how much more this one could not. */
export function notChecked({ unchecked, imports, basis }: Report): string {
  const isPlanned = basis[0]?.state.source === "the plan";
  const offline = imports.length > 0 ? "that the objects exist, and what the cloud holds" : "what the cloud holds";
  const cloud = isPlanned ? "what has changed since the plan" : offline;
  return `Not checked: ${cloud}${unchecked.length > 0 ? `; ${counted(unchecked.length, "more thing")}, listed above` : ""}.`;
}

/** `Terraform 1.9.8 (the lock file)`. */
export const describeEngine = ({ product, version, source }: Basis["engine"]): string =>
  `${PRODUCT_NAMES[product as Product]} ${version} (${source})`;

/** The versions and inputs that a result rests on, each with its source. */
export function describeBasis({ engine, providers, workspace, state, variableFiles, environments }: Basis): string {
  return [
    describeEngine(engine),
    ...providers.map(({ provider, version, source }) => `${provider} ${version} (${source})`),
    environments
      ? `environments ${environments.map(({ name }) => name).join(", ")}`
      : `workspace ${workspace.name ?? "unknown"}`,
    state.status === "read" ? `state from ${state.source}` : `state ${state.status} (${state.source})`,
    ...(variableFiles.length > 0 ? [`variables from ${variableFiles.join(", ")}`] : []),
  ].join("; ");
}
