import { absent, type Fact, firstSet, holds, known, mapFact, type Subject, unknown, valueOf } from "@tfcustoms/core";
import { type Form, formReader, spansSegments } from "@tfcustoms/core/kit";
import { isScopeName, providerScope, readSetting, regionOfZone } from "../scopes.js";
import type { GoogleNotes } from "../services/type-notes.js";
import type { GoogleRow } from "../table/type-row.js";
import { partsInArgument } from "./parts-in-argument.js";
import { placeInState } from "./place-in-state.js";
import { rewriteName } from "./rewrite.js";

/** What a type's parts are read by. */
export interface PartSources {
  /** The forms that are built, then those that are only read. */
  readonly forms: readonly Form[];
  readonly row: GoogleRow;
  readonly notes: GoogleNotes;
  readonly assigned: readonly string[];
  /** An IAM resource takes a resource name in its last argument at its word, whatever its other arguments say. */
  readonly isIam: boolean;
}

/** The provider's setting that stands in for a `location` that is left out, if one does. */
export function defaultLocation({ provider }: Subject, row: GoogleRow): Fact {
  const setting = row.omitted?.location;
  if (setting === "zone") return provider.scope("zone");
  return setting === "region" ? firstSet(readSetting(provider, "region"), () => provider.scope("zone")) : absent;
}

/** Reads each part of a type's ID from a resource or a state object. */
export function partReader({
  forms,
  row,
  notes,
  assigned,
  isIam,
}: PartSources): (name: string, subject: Subject) => Fact {
  const positional = isIam || notes.positional === true;
  const argumentOf = (name: string): string => notes.arguments?.[name] ?? name;
  const [full] = forms;
  // A form without the names of collections would read any `id` at all.
  const readId = full?.parts.some(({ collection }) => collection) ? formReader(full) : undefined;

  /** State's own `id`, where that is the whole resource name. */
  function fromStateId(name: string, subject: Subject): Fact {
    const id = isIam ? undefined : valueOf(subject.get("id"));
    const value = id === undefined ? undefined : readId?.(id)?.parts[name];
    return value ? known(value) : absent;
  }

  function fromOwnArgument(form: Form, index: number, name: string, subject: Subject): Fact {
    const argument = argumentOf(name);
    const isAssigned = assigned.includes(name);
    const value = firstSet(subject.get(argument), () => (isAssigned ? subject.attribute(name) : absent));
    if (value.kind === "absent" || holds(value, (text) => text === "")) return absent;
    const unreadable = unknown(`${argument} of ${subject.address} does not have the form that its ID needs`);
    if (index === 0 && form.parts[0]?.before === "" && spansSegments(form.parts[0]) && !form.text.includes(" ")) {
      const isParent = form.text !== `{${name}}`;
      return isParent && holds(value, (text) => !text.includes("/")) ? unreadable : value;
    }
    return firstSet(
      rewriteName(value, (text) => partsInArgument(text, form, index, positional)[name]),
      unreadable,
    );
  }

  function fromLaterArguments(form: Form, index: number, name: string, subject: Subject): Fact {
    for (const [at, later] of form.parts.entries()) {
      if (at <= index || isScopeName(later.name) || later.name === "location") continue;
      const value = subject.get(argumentOf(later.name));
      // A resource's own name is a plain one, so not knowing it says nothing about where the resource is.
      if (value.kind === "unknown" && at === form.parts.length - 1 && !isIam) continue;
      const found = rewriteName(value, (text) => partsInArgument(text, form, at, positional)[name]);
      if (found.kind !== "absent") return found;
    }
    return absent;
  }

  function fromDefault(name: string, subject: Subject): Fact {
    const value = notes.defaults?.[name] ?? row.defaults?.[name];
    if (value !== undefined) return known(value);
    if (name === "region")
      return firstSet(mapFact(subject.get("zone"), regionOfZone), () => providerScope(subject, name));
    if (isScopeName(name)) return providerScope(subject, name);
    if (name === "location" && row.omitted?.location) {
      const own = firstSet(subject.get("region"), subject.get("zone"));
      return firstSet(
        own,
        () => (subject.kind === "state" ? placeInState(subject, name) : defaultLocation(subject, row)),
        unknown(`nothing sets the location of ${subject.address}`),
      );
    }
    return row.chosen?.includes(name) ? subject.attribute(name) : absent;
  }

  return (name, subject) => {
    const custom = notes.parts?.[name]?.from;
    if (custom) return firstSet(fromStateId(name, subject), () => custom(subject));
    const form = forms.find(({ parts }) => parts.some((part) => part.name === name));
    if (!form) return absent;
    const index = form.parts.findIndex((part) => part.name === name);
    const own = (): Fact => fromOwnArgument(form, index, name, subject);
    const later = (): Fact => fromLaterArguments(form, index, name, subject);
    const knownLater = (): Fact => {
      const found = isIam ? later() : absent;
      return found.kind === "known" ? found : absent;
    };
    return firstSet(fromStateId(name, subject), knownLater, own, later, () => fromDefault(name, subject));
  };
}
