import type { Analysis } from "../analysis/analysis.js";
import type { ConfiguredProvider } from "../providers/configured-provider.js";
import type { ResourceInstance } from "../run/resource-set.js";
import { remember } from "../source/once.js";
import type { StoredInstance } from "../state/state.js";
import { ConfiguredResource } from "./configured-resource.js";
import { StoredObject } from "./stored-object.js";

/** The public views of resource instances and of objects in state, each made once. */
export class Views {
  private readonly resources = new Map<string, ConfiguredResource>();
  private readonly objects = new Map<StoredInstance, StoredObject>();

  constructor(private readonly analysis: Analysis) {}

  /** An instance of the plan or of the intent run: there is one view for each address. */
  resource(instance: ResourceInstance): ConfiguredResource {
    let view = this.resources.get(instance.address);
    if (!view) this.resources.set(instance.address, (view = new ConfiguredResource(this.analysis, instance)));
    return view;
  }

  /** `provider` is the configuration that is to import the object, if that is not the one that state records. */
  object(stored: StoredInstance, provider?: ConfiguredProvider): StoredObject {
    if (provider) return new StoredObject(this.analysis, stored, provider);
    return remember(this.objects, stored, () => new StoredObject(this.analysis, stored));
  }
}
