import type { IdGrammar, TypeDeclaration } from "@tfcustoms/core";
import { compareVersions, defineTypes, type KnownType } from "@tfcustoms/core/kit";
import { attributesOf, importedAttributes } from "./attributes.js";
import { locator } from "./ids/locate.js";
import { otherRegion } from "./ids/place.js";
import { type SuffixUse, withRegionSuffix } from "./ids/region-suffix.js";
import { tableGrammar } from "./ids/table-grammar.js";
import { wrongKind } from "./ids/wrong-kind.js";
import { page } from "./links.js";
import { services } from "./services/all-services.js";
import { listsCandidates, queryFor } from "./services/queries.js";
import { sharedKinds } from "./services/shared-kinds.js";
import type { AwsNotes } from "./services/type-notes.js";
import { dataSourceHistory, history } from "./table/history.js";
import type { AwsRow } from "./table/type-row.js";
import { unreadArguments } from "./unread-arguments.js";

type AwsType = KnownType<AwsRow, AwsNotes>;

/** Version 6 brought `region` on resources, `@region` in IDs, and identities. */
const isBefore6 = (version: string): boolean => compareVersions(version, "6.0.0") < 0;

/** Where two releases disagree about `@region`, it is taken to work. */
function suffixUse({ rows: [later, earlier = later], version }: AwsType): SuffixUse {
  if (isBefore6(version)) return "too-old";
  return later.suffix === earlier.suffix ? (later.suffix ?? "taken") : "taken";
}

/** The grammar of the ID without its `@region`. */
function bareGrammar({ type, rows, notes }: AwsType): IdGrammar {
  const grammar = notes.grammar ?? tableGrammar(type, rows, notes.parts);
  const validateKind = wrongKind(type, grammar);
  return {
    ...grammar,
    secret: notes.secretId,
    validate: (id, subject) => notes.validate?.(id, subject) ?? validateKind(id, subject),
  };
}

/** A data source asks in the provider's region, unless it has a `region` too. */
function inOwnRegion(lookup: TypeDeclaration["lookup"]): TypeDeclaration["lookup"] {
  if (!lookup) return undefined;
  return (subject, graph) => {
    const found = lookup(subject, graph);
    const region = otherRegion(subject);
    return found && region ? { ...found, arguments: { ...found.arguments, region } } : found;
  };
}

function declare(known: AwsType): TypeDeclaration | undefined {
  const { type, version, rows, notes, basics } = known;
  const [row] = rows;
  const isDropped = row.missing && history.at(type)?.missing;
  if (isDropped) return undefined;

  const use = suffixUse(known);
  const grammar = bareGrammar(known);
  const checksAccount = (use !== "too-old" && rows.every((each) => each.checksAccount)) || undefined;
  const common = {
    ...basics,
    attributes: attributesOf(type, row, use, notes, grammar),
    // A type without an importer needs it too, to tell whether one of its objects is another type's.
    locate: locator({ type, row: { ...row, checksAccount }, use, regionNamed: notes.regionNamed }),
    identity: isBefore6(version) ? (false as const) : basics.identity,
  };
  if (basics.notImportable) return { ...common, notImportable: { ...basics.notImportable, link: page(type) } };

  const followsId = rows.every((each) => each.followsId);
  const id = withRegionSuffix(type, grammar, use, followsId);
  const isDerived = (argument: string): boolean =>
    rows.every(({ unreadDefaults }) => unreadDefaults?.[argument] !== undefined);
  const whenSet = unreadArguments(type, Object.keys(id.parts), row.forceNew ?? []).filter(
    ({ argument }) => !isDerived(argument),
  );
  return {
    ...common,
    id,
    unread: [...(basics.unread ?? []), ...whenSet],
    imported: (parts, given) => importedAttributes(row, grammar, parts, given),
    lookup: use === "none" || use === "too-old" ? notes.lookup : inOwnRegion(notes.lookup),
    query: (subject) => queryFor(type, subject),
    queryListsCandidates: (subject) => listsCandidates(type, subject),
  };
}

/** Every type of the provider: its generated row, with the notes of its service. */
export const types = defineTypes({
  history,
  dataSources: dataSourceHistory,
  services,
  sharedKinds,
  complete: true,
  declare,
});
