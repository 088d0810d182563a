import { clientVpn } from "./client-vpn.js";
import type { Service, TypeNotes } from "./service.js";

const SERVICES: readonly Service[] = [clientVpn];

/** What the services say of a type in one version. */
export const notesOn = (type: string, version: string): TypeNotes =>
  SERVICES.find((service) => Object.hasOwn(service, type))?.[type]?.(version) ?? {};
