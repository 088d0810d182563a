// A release without a binary is compared with those that were asked: by each importer's parser, and by its page.
import { compareVersions } from "@tfcustoms/core/kit";
import type { AzureRow } from "../../packages/rules-azure/src/table/type-row.js";
import type { Step } from "../update/pack-update.js";
import { readRecording, recordedReleases, recording, unlessEmpty } from "../update/recordings.js";
import { hasBinary, type Importer, SECRET } from "./ids-step.js";
import { type Page, readDocs } from "./read-docs.js";
import { readSource, type TypeSource } from "./read-source.js";
import { argumentsOf, isResourceId, mapValues, shapeOf, withoutSources } from "./templates.js";

/** What a binary said of one type. */
interface Asked {
  readonly row: AzureRow;
  readonly importer: Importer;
}

/** The releases that were asked, the likest first: those of the nearest major version, and then the newest. */
function askedReleases(pack: string, release: string): Map<string, Asked>[] {
  const distance = (other: string): number => Math.abs(Number.parseInt(other, 10) - Number.parseInt(release, 10));
  const releases = recordedReleases(pack, "importers").sort(
    (a, b) => distance(a) - distance(b) || compareVersions(b, a),
  );
  return releases.map((each) => {
    const schema = readRecording<AzureRow>(pack, each, "schema");
    const importers = readRecording<Importer>(pack, each, "importers");
    const rows = [...readRecording<AzureRow>(pack, each, "ids")];
    return new Map(
      rows.map(([type, row]) => [type, { row: { ...row, ...schema.get(type) }, importer: importers.get(type) ?? {} }]),
    );
  });
}

/** The form of a type that no binary has. Only an object right in a resource group is taken to be named by `name`. */
function formOfExample({ example = "", required }: Page): string[] {
  if (!isResourceId(example)) return [];
  const isInGroup = /^\/subscriptions\/[^/]+\/resourceGroups\/[^/]+\/providers(?:\/[^/]+){3}$/.test(example);
  if (!isInGroup || !required.includes("name") || !required.includes("resource_group_name"))
    return [withoutSources(example)];
  const sources: Record<string, string> = { subscriptions: "{subscription}", resourceGroups: "{resource_group_name}" };
  return [mapValues(example, (key) => sources[key] ?? "{name}")];
}

/** Old pages spell these in any way, since old parsers take that. */
const isCarelesslySpelt = (word: string): boolean => word === "resourceGroups" || word.includes(".");

/** A form with the words of an example that differs from it in nothing else. */
function respelt(form: string, example: string): string | undefined {
  const words = example.split("/");
  if (shapeOf(form).toLowerCase() !== shapeOf(example).toLowerCase()) return undefined;
  return form
    .split("/")
    .map((word, at) => (!isCarelesslySpelt(word) && word.toLowerCase() === words[at]?.toLowerCase() ? words[at] : word))
    .join("/");
}

/** Where a form's parents are no longer named, the one new required ID has taken their place. */
function withNewParent(form: string, gone: readonly string[], parent: string): string {
  const lastGone = form.split("/").findLastIndex((segment) => argumentsOf(segment).some((name) => gone.includes(name)));
  const segments = form.split("/");
  const head = mapValues(segments.slice(0, lastGone + 1).join("/"), (key) => `{${parent}.${key}}`);
  return [head, ...segments.slice(lastGone + 1)].join("/");
}

/** The forms whose arguments this release has, after those that it renamed. The others stay, for what they accept. */
function withArgumentsOf(page: Page, forms: readonly string[], { importer }: Asked): string[] {
  const goneFrom = (form: string): string[] =>
    argumentsOf(form).filter((name) => !page.names.includes(name) && !importer.undocumented?.includes(name));
  const [form] = forms;
  if (form === undefined || forms.some((each) => goneFrom(each).length === 0)) return [...forms];
  const [parent, another] = page.required.filter((name) => name.endsWith("_id") && !importer.ids?.includes(name));
  const isRenamed =
    parent !== undefined && another === undefined && isResourceId(form) && !goneFrom(form).includes("name");
  return isRenamed ? [withNewParent(form, goneFrom(form), parent), ...forms] : [...forms];
}

function idsOf(source: TypeSource, page: Page | undefined, candidates: readonly Asked[]): AzureRow {
  const documented = page?.example && shapeOf(page.example);
  const hasParser = ({ importer }: Asked): boolean => importer.parser === source.parser;
  const hasExample = ({ importer }: Asked): boolean => importer.documented === documented;
  const same = candidates.find((each) => hasParser(each) && hasExample(each));
  const asked = same ?? candidates.find(hasExample) ?? candidates.find(hasParser) ?? candidates[0];
  if (!asked) return { forms: page && unlessEmpty(formOfExample(page)), unproven: true };

  const { forms: known = [], ...row } = asked.row;
  // With the same parser and another example, the page has only been corrected, or is wrong.
  const isSameId =
    !page?.example ||
    known.some((form) => form.includes("+}")) ||
    hasExample(asked) ||
    (hasParser(asked) && !source.parser?.startsWith("own."));
  const shown = page?.example ?? "";
  const changed = isSameId ? [] : known.flatMap((form) => respelt(form, shown) ?? []);
  const added = isSameId || changed.length > 0 || known.length === 0 ? [] : formOfExample(page);
  const forms = [...new Set([...changed, ...added, ...known])];
  return {
    ...row,
    forms: unlessEmpty(page ? withArgumentsOf(page, forms, asked) : forms),
    ...leniencyOf(source, same ?? (hasParser(asked) && isSameId ? asked : undefined), isSameId),
  };
}

/** A parser of the SDK goes by position and letter case. Of any other that was not asked, nothing is proven. */
function leniencyOf(source: TypeSource, same: Asked | undefined, isSameId: boolean): AzureRow {
  if (same) return {};
  const isOfSdk = source.parser !== undefined && !source.parser.startsWith("own.");
  return { ignoresSubscription: undefined, unproven: isOfSdk && isSameId ? undefined : true };
}

function documentedRow(source: TypeSource, page: Page | undefined, candidates: readonly Asked[]): AzureRow {
  const { forms, ownsObject, ...row } = idsOf(source, page, candidates);
  const identity = source.hasIdentity ? candidates.find((each) => each.row.identity)?.row.identity : undefined;
  const isNew = (name: string): boolean => !candidates.some(({ importer }) => importer.secrets?.includes(name));
  const secrets = page?.names.filter((name) => SECRET.test(name) && isNew(name)) ?? [];
  const stillUnread = (name: string): boolean => source.isNeverRead(name) && page?.forceNew.includes(name) === true;
  const defaults = Object.entries(row.unreadDefaults ?? {}).filter(([name]) => stillUnread(name));
  return {
    forms,
    ownsObject,
    ...row,
    identity,
    identityUnknown: source.hasIdentity && !identity ? true : undefined,
    forceNew: row.forceNew ?? page?.forceNew,
    unread: unlessEmpty(row.unread?.filter(stillUnread)),
    unreadDefaults: defaults.length > 0 ? Object.fromEntries(defaults) : undefined,
    sensitive: unlessEmpty([...new Set([...(row.sensitive ?? []), ...secrets])].sort()),
  };
}

/** The step that records a release from its source alone. */
export const documentedStep: Step = {
  name: "documented",
  needs: ["source"],
  releases: (release) => !hasBinary(release),
  run(context) {
    const pages = readDocs(context.input("source"));
    const asked = askedReleases(context.pack, context.release);
    const rows = [...readSource(context.input("source"))].map(([type, source]) => {
      const candidates = asked.flatMap((each) => each.get(type) ?? []);
      const row = documentedRow(source, pages.get(type), candidates);
      // One release stands for all of version 2, whose parsers were laxer the older it is.
      const isOld = compareVersions(context.release, "3.0.0") < 0;
      return [
        type,
        isOld ? { ...row, unproven: true, ignoresSubscription: undefined, exactCase: undefined } : row,
      ] as const;
    });
    return recording(context, "ids", new Map(rows));
  },
};
