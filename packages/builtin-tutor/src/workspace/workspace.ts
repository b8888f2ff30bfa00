import { posix } from "node:path";
import { survey } from "@shellyard/agent";
import type { FileView } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";

export type Kind = "file" | "directory";

export interface Entry {
  /** Absolute. */
  path: string;
  /** Undefined for a path that is missing, or that the tutor may not see. */
  kind?: Kind | undefined;
  /** Undefined for a file that a planned step has yet to write. */
  size?: number | undefined;
  /** It is a symbolic link, and `kind` is that of what it points at. */
  isLink?: boolean;
}

/** What a command is expected to do, so that the steps after it can be read before it has run. */
export interface Effects {
  writes?: readonly Entry[];
  removes?: readonly Entry[];
  enters?: string;
}

const MOST_CHILDREN = 1000;
const MOST_SURVEYED = 500;
const MOST_BYTES = 1024 * 1024;

/** The student's files at one moment, looked up as they are needed. */
export class Workspace {
  readonly cwd: string;
  readonly #files: FileView;
  readonly #planned: ReadonlyMap<string, Entry>;
  readonly #entries = new Map<string, Promise<Entry>>();
  readonly #names = new Map<string, Promise<readonly string[]>>();
  #survey: Promise<Entry[]> | undefined;

  constructor(files: FileView, cwd: string, planned: ReadonlyMap<string, Entry> = new Map()) {
    this.#files = files;
    this.cwd = cwd;
    this.#planned = planned;
  }

  /** The files as they should be after a command. */
  after({ writes = [], removes = [], enters = this.cwd }: Effects): Workspace {
    const planned = new Map(this.#planned);
    for (const { path } of removes) planned.set(path, { path });
    for (const { path, kind } of writes) planned.set(path, { path, kind });
    return new Workspace(this.#files, enters, planned);
  }

  async entry(path: string): Promise<Entry> {
    const entry = this.#planned.get(path) ?? this.#entries.get(path) ?? this.#lookUp(path);
    this.#entries.set(path, Promise.resolve(entry));
    return entry;
  }

  /** All that a folder holds, or undefined if that is too much to look at. */
  async children(folder: string): Promise<Entry[] | undefined> {
    const names = this.#names.get(folder) ?? this.#files.list(folder).catch(() => []);
    this.#names.set(folder, names);
    const real = (await names).map((name) => posix.join(folder, name));
    const planned = [...this.#planned.keys()].filter((path) => posix.dirname(path) === folder);
    const paths = [...new Set([...real, ...planned])].filter(
      (path) => this.#planned.get(path)?.kind || !this.#planned.has(path),
    );
    if (paths.length > MOST_CHILDREN) return undefined;
    return Promise.all(paths.toSorted().map((path) => this.entry(path)));
  }

  /** The entries nearest the top of the workspace, without what is in hidden folders. */
  survey(): Promise<Entry[]> {
    this.#survey ??= survey(this.#files, WORKSPACE, MOST_SURVEYED).then((found) =>
      Promise.all(
        [...new Set([...found.map(({ path }) => path), ...this.#planned.keys()])].map((path) =>
          this.entry(path),
        ),
      ),
    );
    return this.#survey;
  }

  /** Undefined for what is no file, is too large, or has yet to be written. */
  async text({ path, kind, size }: Entry): Promise<string | undefined> {
    if (kind !== "file" || size === undefined || size > MOST_BYTES) return undefined;
    const bytes = await this.#files.read(path, MOST_BYTES).catch(() => undefined);
    return bytes && new TextDecoder().decode(bytes);
  }

  async #lookUp(path: string): Promise<Entry> {
    const lstat = (at: string) => this.#files.lstat(at).catch(() => undefined);
    const own = await lstat(path);
    if (!own) return { path };
    const info = own.target ? await lstat(posix.resolve(path, "..", own.target)) : own;
    const kind = info?.kind === "directory" ? "directory" : "file";
    return { path, kind, size: info?.size, isLink: own.kind === "symlink" };
  }
}

export function isHidden({ path }: Entry): boolean {
  return posix.basename(path).startsWith(".");
}

/** Whether the path is the folder or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}
