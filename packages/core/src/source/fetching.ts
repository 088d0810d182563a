import { MISSING, tooLarge, type Content, type Entry, type Files } from "./files.js";
import { joinPath } from "./path.js";

/** Files that take time to get, such as the blobs of a pull request. Paths start at the top of the repository. */
export interface RemoteFiles {
  read(path: string): Promise<Content>;
  /** The entries of a directory that exists. The top is `.`. */
  list(directory: string): Promise<readonly Entry[]>;
}

/** What has arrived so far, as `Files`. It notes each thing that it is asked for and does not have yet. */
class Arrived implements Files {
  /** By what is wanted, how to get it. */
  readonly wanted = new Map<string, () => Promise<unknown>>();
  private readonly contents = new Map<string, Content>();
  private readonly listings = new Map<string, ReadonlyMap<string, Entry>>();

  constructor(private readonly remote: RemoteFiles) {}

  read(given: string, limit: number) {
    const path = joinPath(".", given);
    if (this.kindOf(path) !== "file") return MISSING;
    const content = this.contents.get(path);
    if (content !== undefined) return content.length > limit ? tooLarge(limit) : content;
    this.wanted.set(`file ${path}`, async () => this.contents.set(path, await this.remote.read(path)));
    // An empty file lets the job go on, and ask for the file's neighbours in the same round.
    return "";
  }

  list(given: string) {
    const entries = this.entriesOf(joinPath(".", given));
    return entries && [...entries.values()];
  }

  realPath(given: string) {
    const path = joinPath(".", given);
    // A tree of git holds no `.git`, by which the top of a repository is known.
    return path === ".git" || this.kindOf(path) ? path : undefined;
  }

  private kindOf(path: string): Entry["kind"] | undefined {
    if (path === ".") return "directory";
    if (path === ".." || path.startsWith("../") || path.startsWith("/")) return undefined;
    return this.entriesOf(joinPath(path, ".."))?.get(path.slice(path.lastIndexOf("/") + 1))?.kind;
  }

  private entriesOf(path: string): ReadonlyMap<string, Entry> | undefined {
    if (this.kindOf(path) !== "directory") return undefined;
    const entries = this.listings.get(path);
    if (entries) return entries;
    this.wanted.set(`directory ${path}`, async () => {
      const listed = await this.remote.list(path);
      this.listings.set(path, new Map(listed.map((entry) => [entry.name, entry])));
    });
    return new Map();
  }
}

/**
 * Runs a job on files that are fetched as it needs them, each once. The job is run again until it has asked for nothing
 * new, so it must have no side effects, and must return plain data and no graph.
 */
export async function fetching<T>(remote: RemoteFiles, job: (files: Files) => T): Promise<T> {
  const files = new Arrived(remote);
  for (;;) {
    try {
      const result = job(files);
      if (files.wanted.size === 0) return result;
    } catch (error) {
      // The error may only be about something that has yet to arrive.
      if (files.wanted.size === 0) throw error;
    }
    const requests = [...files.wanted.values()];
    files.wanted.clear();
    await Promise.all(requests.map((request) => request()));
  }
}
