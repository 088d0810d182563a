import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT } from "./repository.js";

/** Something from outside the repository that an update reads. */
export interface Input {
  /** Where it comes from for a release that the manifest does not have yet. */
  origin(release: string): string;
  /** Gets it from there into an empty folder. */
  download(origin: string, folder: string): void;
  /** Its path within that folder. */
  pathIn(folder: string): string;
  /** For a folder: the files that the update reads, which its checksum covers. */
  readonly files?: RegExp;
}

/** One input of one release, as the manifest pins it. */
export interface Pin {
  readonly origin: string;
  readonly sha256: string;
}

type Manifest = Record<string, Record<string, Pin> | undefined>;

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: ["ignore", "ignore", "inherit"] });
}

const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

/** A provider's binary, as conda-forge builds it. */
export const condaBinary = (provider: string): Input => ({
  origin: (release) => `terraform-provider-${provider}=${release}`,
  download: (origin, folder) => {
    const flags = ["--yes", "--quiet", "--no-deps", "-c", "conda-forge", "-p", join(folder, "env")];
    run("micromamba", "create", ...flags, origin);
  },
  pathIn(folder) {
    const paths = filesUnder(folder).map((path) => join(folder, path));
    const isBinary = (path: string): boolean =>
      /\/terraform-provider-[^/]+$/.test(path) && statSync(path).size > 2 ** 20;
    const binary = paths.find(isBinary);
    if (binary === undefined) throw new Error(`${folder} holds no provider binary.`);
    return binary;
  },
});

/** A checkout of a repository on GitHub at a release's tag. */
export const gitCheckout = (repository: string, files: RegExp): Input => ({
  origin: (release) => `https://github.com/${repository}#v${release}`,
  download(origin, folder) {
    const [url = "", tag = ""] = origin.split("#");
    run("git", "clone", "--quiet", "--depth", "1", "--branch", tag, url, folder);
  },
  pathIn: (folder) => folder,
  files,
});

/** An unpacked package from npm. Its version follows from no release, so a new release must be given one. */
export const npmPackage = (name: string, files: RegExp): Input => ({
  origin(release) {
    throw new Error(`Say which ${name} is as old as ${release}, with --origin INPUT=${name}@VERSION.`);
  },
  download(origin, folder) {
    run("npm", "pack", "--silent", "--pack-destination", folder, origin);
    run("tar", "-xzf", join(folder, readdirSync(folder)[0] ?? ""), "-C", folder);
  },
  pathIn: (folder) => join(folder, "package"),
  files,
});

async function checksum(path: string, files: RegExp | undefined): Promise<string> {
  const hash = createHash("sha256");
  if (files) {
    const read = filesUnder(path).filter((each) => files.test(each));
    if (read.length === 0) throw new Error(`${path} holds no file that fits ${String(files)}.`);
    for (const file of read) hash.update(`${file}\0`).update(readFileSync(join(path, file)));
  } else {
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  }
  return hash.digest("hex");
}

/** The folder of downloads and of providers' answers. */
export const CACHE = join(ROOT, "node_modules/.cache/update");

function downloaded(input: Input, origin: string): string {
  const folder = join(CACHE, origin.replace(/[^\w.]+/g, "-"));
  if (!existsSync(folder)) {
    // A download that breaks off must not pass for a whole one.
    const partial = `${folder}.partial`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { recursive: true });
    input.download(origin, partial);
    renameSync(partial, folder);
  }
  return input.pathIn(folder);
}

/** Which input is wanted, and what the command line says of it. */
export interface InputRequest {
  /** The path of the pack's manifest. */
  readonly manifest: string;
  readonly release: string;
  readonly name: string;
  /** A copy that is at hand, in place of a download. */
  readonly path?: string | undefined;
  readonly origin?: string | undefined;
}

/** The path of an input, checked against the manifest. An input that the manifest lacks is pinned as it is found. */
export async function pinnedInput(input: Input, request: InputRequest): Promise<string> {
  const { manifest, release, name } = request;
  const pins = (existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {}) as Manifest;
  const pinned = pins[release]?.[name];
  const origin = request.origin ?? pinned?.origin ?? input.origin(release);
  const path = request.path ?? downloaded(input, origin);
  const sha256 = await checksum(path, input.files);
  if (pinned && pinned.sha256 !== sha256) {
    throw new Error(
      `${path} is not the ${name} that ${manifest} pins for ${release} (${pinned.origin}). To use it, delete that entry.`,
    );
  }
  if (!pinned) {
    pins[release] = { ...pins[release], [name]: { origin, sha256 } };
    writeFileSync(manifest, `${JSON.stringify(pins, null, 2)}\n`);
  }
  return path;
}
