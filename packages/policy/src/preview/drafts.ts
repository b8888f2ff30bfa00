import { basename } from "node:path/posix";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Effect } from "../decision/decision.ts";
import type { FileView } from "../decision/file-view.ts";

const MAX_FILE_BYTES = 256 * 1024;
const MAX_DIFF_LENGTH = 16 * 1024;
/** Lines added and removed, past which finding the shortest diff is not worth the time. */
const MAX_EDITS = 2_000;

type Text = () => Promise<string | undefined>;

/** The text that files will have, where the line spells it out. Files are read only on demand. */
export class Drafts {
  readonly #files: FileView;
  readonly #drafts = new Map<string, Text>();

  constructor(files: FileView) {
    this.#files = files;
  }

  has(path: string): boolean {
    return this.#drafts.has(path);
  }

  add({ kind, path, from, content }: Effect): void {
    if (path === undefined || kind === "touch" || kind === "mode") return;
    const before = this.#textOf(path);
    const copied = from === undefined ? undefined : this.#textOf(from);
    this.#drafts.set(path, async () => {
      const written = content ?? (await copied?.());
      if (kind !== "append" || written === undefined) return written;
      const head = await before();
      return head === undefined ? undefined : head + written;
    });
  }

  /** A unified diff from the file's text now to its last draft, if both are known. */
  async diff(path: string): Promise<string | undefined> {
    const [before, after] = await Promise.all([this.#read(path), this.#textOf(path)()]);
    if (before === undefined || after === undefined || before === after) return undefined;
    const name = basename(path);
    const options = { context: 3, maxEditLength: MAX_EDITS, headerOptions: FILE_HEADERS_ONLY };
    const patch = createTwoFilesPatch(name, name, before, after, undefined, undefined, options);
    if (patch === undefined || patch.length <= MAX_DIFF_LENGTH) return patch;
    const cut = patch.lastIndexOf("\n", MAX_DIFF_LENGTH) + 1;
    return `${patch.slice(0, cut)}\\ The rest of the diff is not shown\n`;
  }

  #textOf(path: string): Text {
    return this.#drafts.get(path) ?? (() => this.#read(path));
  }

  /** A file's text: empty if there is no file, and nothing if it is large or is not text. */
  async #read(path: string): Promise<string | undefined> {
    try {
      const info = await this.#files.lstat(path);
      if (!info) return "";
      if (info.kind !== "file" || info.size > MAX_FILE_BYTES) return undefined;
      const bytes = await this.#files.read(path, MAX_FILE_BYTES);
      const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
      return bytes.includes(0) ? undefined : decoder.decode(bytes);
    } catch {
      return undefined;
    }
  }
}
