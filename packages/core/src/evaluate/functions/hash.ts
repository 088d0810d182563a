import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { STRING } from "../../value/type.js";
import { spend } from "../budget.js";
import { base64Of, bytesOf, decodeBase64, hexOf } from "./bytes.js";
import {
  beyondUs,
  define,
  fail,
  integer,
  leftToApply,
  repeated,
  text,
  type Definition,
  type Family,
  type Site,
} from "./define.js";
import { fromFile } from "./file.js";

type Digest = (bytes: Uint8Array) => string;

/** Hashes of strings and of files, and identifiers. */
export function hashFunctions(): Family {
  const digests: Record<string, Digest> = {
    md5: (bytes) => hexOf(md5(bytes)),
    sha1: (bytes) => hexOf(sha1(bytes)),
    sha256: (bytes) => hexOf(sha256(bytes)),
    sha512: (bytes) => hexOf(sha512(bytes)),
    base64sha256: (bytes) => base64Of(sha256(bytes)),
    base64sha512: (bytes) => base64Of(sha512(bytes)),
  };
  const family: Record<string, Definition> = {
    uuid: define([], STRING, leftToApply),
    uuidv5: define([text, text], STRING, uuidv5),
    bcrypt: define([text, repeated(integer)], STRING, (_, __, site) => leftToApply(site)),
    rsadecrypt: define([text, text], STRING, (ciphertext, key, site) => {
      decodeBase64(ciphertext, site);
      return key.includes("-----BEGIN ") ? beyondUs(site, STRING) : fail(site, "the key is not in PEM form");
    }),
  };
  for (const [name, digest] of Object.entries(digests)) {
    family[name] = define([text], STRING, (value, { scope, at }) => {
      spend(scope.host, HASH_COST + value.length, at);
      return digest(bytesOf(value));
    });
    family[`file${name}`] = fromFile((bytes, site) =>
      bytes.length > LARGEST_HASHED ? beyondUs(site, STRING, "the file is too large to hash here") : digest(bytes),
    );
  }
  return family;
}

const HASH_COST = 100;
/** Archives are hashed to detect changes, never for an ID, and would cost more than the whole check. */
const LARGEST_HASHED = 2 ** 20;
/** RFC 4122's namespaces differ in one digit. */
const NAMESPACES = new Map([
  ["dns", 0],
  ["url", 1],
  ["oid", 2],
  ["x500", 4],
]);
const UUID = /^(?:urn:uuid:)?\{?([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32})\}?$/i;

function uuidv5(namespace: string, name: string, site: Site): string {
  spend(site.scope.host, HASH_COST + name.length, site.at);
  const digit = NAMESPACES.get(namespace);
  const uuid = digit === undefined ? UUID.exec(namespace)?.[1] : `6ba7b81${digit}9dad11d180b400c04fd430c8`;
  const pairs = uuid?.match(/\w\w/g) ?? fail(site, "the namespace must be dns, url, oid, x500 or a UUID");
  const hash = sha1
    .create()
    .update(Uint8Array.from(pairs, (pair) => parseInt(pair, 16)))
    .update(bytesOf(name))
    .digest();
  hash[6] = ((hash[6] ?? 0) & 0x0f) | 0x50;
  hash[8] = ((hash[8] ?? 0) & 0x3f) | 0x80;
  return hexOf(hash).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}
