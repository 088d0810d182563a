import { guardId } from "../id/build-id.js";
import { known } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import { locate } from "../source/span.js";
import { isAboutId } from "./about-id.js";
import type { Attribution } from "./attribute-messages.js";
import type { EventPlace } from "./checked-findings.js";
import { expectedForm } from "./expected-form.js";
import type { Project } from "./project.js";
import { providerAt } from "./read/log-address.js";
import { textOf, type LogMessage } from "./read/log-message.js";
import { withoutCredentials } from "./scrub.js";
import { withoutId, withoutSecretIds } from "./secret-ids.js";

/** One message of a log as the rules see it, with what `explain` itself keeps beside it. */
export interface EventInContext {
  readonly event: LogEvent;
  readonly context: LogContext;
  readonly place: EventPlace;
  readonly origin: {
    /** The short name of the provider that the error is about. */
    readonly provider: string | undefined;
    /** The log says so itself. A typed command alone does not: any provider may fail before the import begins. */
    readonly isProven: boolean;
    readonly providersOfRun: () => ReadonlySet<string>;
  };
  /** A part of the message's text, without credentials, and without an ID that is or may be a secret. */
  readonly mask: (text: string) => string;
}

/** What the messages of one run have in common. */
export interface RunContext {
  readonly project: Project;
  readonly graph: Graph | undefined;
  readonly providersOfRun: () => ReadonlySet<string>;
  readonly typesSaying: (text: string) => readonly string[];
}

/** The ways in which the plugin libraries name the argument that they refuse. */
const REFUSED_ARGUMENT =
  /^(?:"|expected "?|Attribute "?|The argument "|Can't configure a value for ")([a-z][\w.[\]]{0,200})/;

const importsByAddress = (graph: Graph): Map<string, Import> =>
  new Map(graph.imports().map((each) => [each.address, each]));

/** The engine counts the lines of generated configuration from the start of the resource's own block. */
function lineInGenerated(address: string, argument: string | undefined, graph: Graph | undefined): number | undefined {
  const resource = graph?.resource(address);
  const at = (argument === undefined ? undefined : resource?.at(argument)) ?? resource?.declaredAt;
  return at && locate(at).line;
}

/** Makes an event of a message. All that a rule sees of a log passes through here, and is masked. */
export function eventInContext(
  message: LogMessage,
  { address, type, types, id }: Attribution,
  shared: RunContext,
): EventInContext {
  const { project, graph, providersOfRun } = shared;
  const { kind, notice, frames = [], hasCrashBanner, typedAddress, block, run } = message;
  const target = graph?.memo(importsByAddress).get(address ?? "");
  const declaration = target?.resource.declaration ?? (type === undefined ? undefined : project.declaration(type));

  const isSecret =
    id !== undefined && (guardId(declaration?.id, known(id)).kind === "secret" || withoutSecretIds(id, graph) !== id);
  const masked = (text: string, hidesId: boolean): string =>
    withoutCredentials(withoutSecretIds(hidesId && id !== undefined ? withoutId(text, id) : text, graph));
  const text = masked(textOf(message), isSecret);

  const activity = run.activities.get(address ?? "");
  const isImport = address !== undefined && (id !== undefined || target !== undefined);
  const action = activity?.action ?? (isImport ? "import" : undefined);
  const isImportersWording = (): boolean => shared.typesSaying(text).length > 0;
  const aboutId = isAboutId(message, { address, id, action, isImportersWording });

  const isInGeneratedConfig =
    message.lacksSource === true && address !== undefined && (action ?? "import") === "import";
  const refused = REFUSED_ARGUMENT.exec(message.heading) ?? REFUSED_ARGUMENT.exec(message.detail);
  const argument = isInGeneratedConfig ? refused?.[1] : message.argument;

  return {
    event: {
      kind,
      text,
      notice,
      frames,
      hasCrashBanner,
      address,
      type,
      id: isSecret ? undefined : id,
      action,
      block,
      argument,
      isInGeneratedConfig,
      typedAddress,
      isAboutId: aboutId,
      expectedForm: aboutId ? expectedForm(text, id) : undefined,
    },
    context: {
      graph,
      target,
      declaration,
      engine: project.engine,
      via: run.via,
      command: run.via === "command" ? run.words : undefined,
      providerVersion: project.providerVersion,
      mentions: project.mentions,
    },
    place: {
      address,
      file: message.file === undefined ? undefined : project.fileAt(message.file),
      line: isInGeneratedConfig ? project.attempt(() => lineInGenerated(address, argument, graph)) : message.line,
    },
    origin: {
      provider: message.provider ?? providerAt(address ?? type ?? types?.[0] ?? ""),
      isProven: (message.provider ?? message.address ?? activity) !== undefined,
      providersOfRun,
    },
    // The ID of a type that no pack knows may be a secret.
    mask: (part) => masked(part, isSecret || !declaration?.id),
  };
}
