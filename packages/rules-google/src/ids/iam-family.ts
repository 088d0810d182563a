import { history } from "../table/history.js";
import type { IamKind } from "./iam-id.js";

const KINDS = ["policy", "binding", "member", "audit_config"] as const;

const IAM_TYPE = /^(\w+_iam)_(policy|binding|member)$|^(google_(?:project|folder|organization)_iam)_(audit_config)$/;

/** The key of a type's row, and its kind if it belongs to a family of IAM types. */
export function familyOf(type: string): { readonly key: string; readonly kind?: IamKind } {
  const [key, kind] = IAM_TYPE.exec(type)?.slice(1).filter(Boolean) ?? [];
  return key && history.at(key) ? { key, kind: kind as IamKind } : { key: type };
}

/** The types that share a row. */
export function typesOfKey(key: string): string[] {
  return key.endsWith("_iam") ? KINDS.map((kind) => `${key}_${kind}`).filter((type) => IAM_TYPE.test(type)) : [key];
}
