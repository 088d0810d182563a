import { AnswerCache } from "../provider/answer-cache.js";
import type { ProviderClient } from "../provider/provider-client.js";
import type { Defaults, ProviderSchema, Values } from "../provider/schema.js";
import type { StepContext } from "../update/pack-update.js";
import type { MockAws, Request } from "./mock-aws.js";
import { withClient } from "./start-provider.js";

/** What became of an import ID. */
export interface ImportProbe {
  /** A call reached AWS, or none was needed. */
  readonly accepted: boolean;
  readonly crashed: boolean;
  readonly error: string;
  /** The texts and numbers that the importer put into state. Undefined where it failed, or had to ask AWS. */
  readonly landed: Readonly<Record<string, string>> | undefined;
  readonly request: Request | undefined;
}

/** What an attempt to create an object sent, and the `id` that it left. */
export interface CreateProbe {
  readonly requests: readonly Request[];
  readonly id: string | undefined;
}

/** The older AWS SDK checks the lengths of fields itself. That says nothing of an ID's form, only of our markers. */
const TOO_SHORT = /minimum field size of (?!1,)/;

function scalars(state: Values): Record<string, string> {
  const entries = Object.entries(state).filter(([, value]) => typeof value === "string" || typeof value === "number");
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

/** Puts questions to one provider binary. A run that is repeated asks only what is new. */
export class Prober {
  constructor(
    private readonly client: ProviderClient,
    private readonly mock: MockAws,
    private readonly cache: AnswerCache,
  ) {}

  get schema(): ProviderSchema {
    return this.client.schema;
  }

  /** Imports and then reads, since many types parse the ID only when they read. */
  async import(type: string, id: string): Promise<ImportProbe> {
    const probe = await this.cache.answer(["import", type, id], async () => {
      const { result, requests } = await this.mock.record(async () => {
        const imported = await this.client.import(type, id);
        if (!imported.ok) return { answer: imported, landed: undefined };
        return { answer: await this.client.read(imported.value), landed: scalars(imported.value.state) };
      });
      const { answer, landed } = result;
      const crashed = !answer.ok && answer.failure === "crashed";
      const accepted = requests.length > 0 || answer.ok || answer.failure === "timeout";
      return { accepted, crashed, error: answer.ok || crashed ? "" : answer.error, landed, request: requests[0] };
    });
    return TOO_SHORT.test(probe.error) ? { ...probe, accepted: true } : probe;
  }

  /** Starts to create an object. The first `granted` calls succeed with an empty answer. */
  create(type: string, config: Values, granted: number): Promise<CreateProbe> {
    return this.cache.answer(["create", type, config, granted], async () => {
      const { result, requests } = await this.mock.record(() => this.client.create(type, config), granted);
      return { requests, id: typeof result?.id === "string" ? result.id : undefined };
    });
  }

  /** The arguments that force replacement between two configurations, or null where the plan fails. */
  replaces(type: string, prior: Values, config: Values): Promise<string[] | null> {
    return this.cache.answer(["plan", type, prior, config], async () => {
      const answer = await this.client.replaces(type, prior, config);
      return answer.ok ? answer.value : null;
    });
  }

  /** The optional arguments whose default forces replacement where state has no value for them. */
  forcedWhenUnset(type: string, required: Values): Promise<Defaults> {
    return this.cache.answer(["defaults", type, required], () => this.client.forcedWhenUnset(type, required));
  }

  /** All that the importer stores for an ID, before the read. Null where it fails, or has to ask AWS. */
  importedState(type: string, id: string): Promise<Values | null> {
    return this.cache.answer(["imported", type, id], async () => {
      const answer = await this.client.import(type, id);
      return answer.ok ? answer.value.state : null;
    });
  }

  /** The attributes that the plan for a new object leaves unknown. None where the plan fails. */
  unknownWhenNew(type: string, config: Values): Promise<string[]> {
    return this.cache.answer(["new", type, config], async () => {
      const answer = await this.client.unknownWhenNew(type, config);
      return answer.ok ? answer.value : [];
    });
  }
}

/** Does a step's work with a prober of its binary, and ends the provider however the work ends. */
export function withProber<T>(context: StepContext, work: (prober: Prober) => Promise<T>): Promise<T> {
  const cache = new AnswerCache(context.cacheFile);
  return withClient(context.input("binary"), (client, mock) => work(new Prober(client, mock, cache)));
}
