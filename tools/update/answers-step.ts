import { createServer } from "node:http";
import type { ProviderDeclaration, TypeDeclaration } from "@tfcustoms/core";
import { fillForm, isBroken, parseForm } from "@tfcustoms/core/kit";
import { listenOnLoopback } from "../provider/listen-on-loopback.js";
import { ProviderClient } from "../provider/provider-client.js";
import { identityIn, type ProviderSchema, type Values } from "../provider/schema.js";
import type { Step } from "./pack-update.js";
import { recording, unlessEmpty } from "./recordings.js";
import { sensitivePaths } from "./schema-steps.js";

/** How to ask a provider whose API has one address. */
export interface AnswersOptions {
  readonly provider: ProviderDeclaration;
  /** The releases that have a binary. */
  readonly releases: NonNullable<Step["releases"]>;
  /** The provider configuration that points it at the mock. */
  config(origin: string): Values;
  /** By path, what the mock must answer for the provider to start. It refuses all else. */
  readonly replies?: Readonly<Record<string, object>>;
  /** A value for a part of an ID. */
  exampleOf(part: string): string;
}

/** Wrong IDs that are near a right one: with other separators, one part alone, a part too many, a word for a number. */
function mistakesIn(id: string): string[] {
  const parts = id.split(/[:/,]/);
  const others = [parts.join(":"), parts.join("/"), parts[0] ?? "", `extra/${id}`, id.replace(/\b\d+\b/g, "word")];
  return [...new Set(others)];
}

/** Stops the update where the source was read otherwise than the binary has it. */
function requireAgreement(type: string, declaration: TypeDeclaration | undefined, schema: ProviderSchema): void {
  if (!declaration) throw new Error(`The binary has ${type}, and the pack does not.`);
  const names = (identity: TypeDeclaration["identity"]): string =>
    JSON.stringify(identity ? [identity.required.toSorted(), identity.optional.toSorted()] : []);
  const real = names(identityIn(schema, type));
  if (!declaration.notImportable && names(declaration.identity) !== real)
    throw new Error(`${type} has the identity ${real}.`);
  const block = schema.resources.get(type);
  const missed = block && sensitivePaths(block).find((path) => !declaration.sensitive?.includes(path));
  if (missed) throw new Error(`${type}.${missed} is sensitive, and the pack does not say so.`);
}

/** The step that records which IDs a provider's binary takes to its API, which is a mock on the loopback interface. */
export const answersStep = (options: AnswersOptions): Step => ({
  name: "answers",
  needs: ["binary"],
  releases: options.releases,
  async run(context) {
    let requests = 0;
    const server = createServer(({ url = "" }, response) => {
      requests += 1;
      const reply = Object.entries(options.replies ?? {}).find(([path]) => url.endsWith(path))?.[1];
      response.writeHead(reply ? 200 : 403, { "content-type": "application/json" });
      response.end(JSON.stringify(reply ?? { message: "refused by the mock" }));
    });
    const origin = await listenOnLoopback(server);
    const client = await ProviderClient.start({
      binary: context.input("binary"),
      config: () => options.config(origin),
    });

    async function isTaken(type: string, id: string): Promise<boolean> {
      requests = 0;
      const answer = await client.importAndRead(type, id);
      return answer.ok || requests > 0;
    }

    async function answersFor(type: string): Promise<object> {
      const declaration = options.provider.type(type, context.release, options.provider.sources[0] ?? "");
      requireAgreement(type, declaration, client.schema);
      const forms = declaration?.id?.forms ?? [];
      const accepted = forms.map((form) => fillForm(parseForm(form), ({ name }) => options.exampleOf(name)));
      if (declaration && isBroken(declaration, context.release)) {
        if (await isTaken(type, accepted[0] ?? "any")) throw new Error(`The binary imports ${type}.`);
        return {};
      }
      const sent: string[] = [];
      const refused: string[] = [];
      for (const id of new Set([...accepted, ...mistakesIn(accepted[0] ?? "any")])) {
        const wasTaken = await isTaken(type, id);
        if (!wasTaken && accepted.includes(id)) throw new Error(`The binary refuses ${id} for ${type}.`);
        if (accepted.includes(id)) continue;
        if (wasTaken) sent.push(id);
        else refused.push(id);
      }
      if (declaration?.notImportable && sent.length > 0) throw new Error(`The binary imports ${type}.`);
      return declaration?.notImportable ? {} : { accepted, sent: unlessEmpty(sent), refused: unlessEmpty(refused) };
    }

    try {
      const rows = new Map<string, object>();
      for (const type of client.schema.resources.keys()) rows.set(type, await answersFor(type));
      return recording(context, "answers", rows);
    } finally {
      client.stop();
      server.close().closeAllConnections();
    }
  },
});
