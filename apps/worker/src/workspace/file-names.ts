import { posix } from "node:path";
import type { Files } from "@shellyard/sandbox";

/**
 * A path as the workspace spells it. A Mac sends `é` as `e` and an accent, which looks the same and
 * which no keyboard types. So a name stands for the file that looks like it, and a new one is
 * spelt as it is typed.
 */
export async function spellingOf(path: string, files: Pick<Files, "list">): Promise<string> {
  let spelt = ".";
  for (const name of path.split("/")) {
    const typed = name.normalize("NFC");
    const hasOneSpelling = typed === name && name === name.normalize("NFD");
    const there = hasOneSpelling ? [] : await files.list(spelt).catch((): string[] => []);
    const alike = there.includes(name) ? name : there.find((one) => one.normalize("NFC") === typed);
    spelt = posix.join(spelt, alike ?? typed);
  }
  return spelt;
}
