import type { FileView } from "../decision/file-view.ts";

export interface Entry {
  readonly kind: "file" | "directory" | "symlink" | "other" | "unreadable";
  /** Whether replacing it would lose anything. */
  readonly populated: boolean;
  readonly target?: string | undefined;
  /** A directory that its owner cannot enter. */
  readonly closed?: boolean;
  /** For a directory that the line moved or copied: where its children are on disk. */
  readonly origin?: string | undefined;
  /** Whether it is there depends on how an earlier part of the line went. */
  readonly doubtful?: boolean;
}

const UNREADABLE: Entry = { kind: "unreadable", populated: true };
const MAX_TEXT_BYTES = 64 * 1024;
const PARALLEL_LOOKUPS = 64;

/**
 * A synchronous cache over an asynchronous view. A lookup that is not cached gets a guess and is
 * queued; `fetch` then loads all queued lookups at once, and the caller starts again. That keeps
 * the policy synchronous, and a slow view costs a few round trips, not one for each file.
 */
export class Disk {
  readonly #entries = new Map<string, Entry | undefined>();
  readonly #listings = new Map<string, readonly string[] | undefined>();
  readonly #texts = new Map<string, string | undefined>();
  readonly #wanted = new Map<string, (view: FileView) => Promise<void>>();

  /** Whether every answer since the last `fetch` was real. */
  get settled(): boolean {
    return this.#wanted.size === 0;
  }

  lstat(path: string): Entry | undefined {
    const entry = this.#entries.get(path);
    if (entry || this.#entries.has(path)) return entry;
    this.#wanted.set(path, async (view) => {
      this.#entries.set(path, await entryAt(view, path));
    });
    return undefined;
  }

  list(path: string): readonly string[] {
    const names = this.#listings.get(path);
    if (names) return names;
    if (this.#listings.has(path)) throw new Error(`${path} could not be listed`);
    this.#wanted.set(`${path}/.`, async (view) => {
      this.#listings.set(path, await view.list(path).catch(() => undefined));
    });
    return [];
  }

  /** What a small file holds. Undefined if it cannot be read, or is too long. */
  text(path: string): string | undefined {
    if (this.#texts.has(path)) return this.#texts.get(path);
    this.#wanted.set(`${path}/`, async (view) => {
      const bytes = await view.read(path, MAX_TEXT_BYTES).catch(() => undefined);
      const isWhole = bytes && bytes.length < MAX_TEXT_BYTES;
      this.#texts.set(path, isWhole ? new TextDecoder().decode(bytes) : undefined);
    });
    return "";
  }

  async fetch(view: FileView): Promise<void> {
    const lookups = [...this.#wanted.values()];
    this.#wanted.clear();
    for (let start = 0; start < lookups.length; start += PARALLEL_LOOKUPS) {
      const batch = lookups.slice(start, start + PARALLEL_LOOKUPS);
      await Promise.all(batch.map((lookUp) => lookUp(view)));
    }
  }
}

async function entryAt(view: FileView, path: string): Promise<Entry | undefined> {
  try {
    const info = await view.lstat(path);
    if (!info) return undefined;
    const { kind, size, target, mode } = info;
    return { kind, target, populated: kind !== "file" || size > 0, closed: (mode & 0o100) === 0 };
  } catch {
    return UNREADABLE;
  }
}
