import { posix } from "node:path";

/** What Windows refuses or reads as a separator, what no list of files can show, and the escape. */
const UNSAFE = /[\p{Cc}\p{Cf}"*/:<>?\\|%]|[. ]$/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i;
const LONGEST_NAME = 200;

/** Gives out paths that unpack inside their folder, and beside each other, on any system. */
export class ZipNames {
  readonly #taken = new Set<string>();

  /** A new path in `folder`, which is empty or came from here. */
  add(folder: string, name: string): string {
    const safe = shorten(name.toWellFormed().replace(UNSAFE, escapeCharacter) || "_");
    const { name: stem, ext } = posix.parse(DEVICE.test(safe) ? `_${safe}` : safe);
    for (let count = 1; ; count += 1) {
      const path = posix.join(folder, `${stem}${count > 1 ? ` (${count})` : ""}${ext}`);
      // macOS and Windows take names that differ only in case or in composition for one.
      const folded = path.normalize("NFC").toUpperCase().toLowerCase();
      if (this.#taken.has(folded)) continue;
      this.#taken.add(folded);
      return path;
    }
  }
}

function escapeCharacter(character: string): string {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}

/** Escapes can take a name past the 255 bytes that file systems allow. */
function shorten(name: string): string {
  const bytes = Buffer.from(name);
  return bytes.length > LONGEST_NAME ? `${bytes.subarray(0, LONGEST_NAME).toString()}~` : name;
}
