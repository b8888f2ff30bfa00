export interface DiffLine {
  kind: "added" | "removed" | "kept" | "note";
  text: string;
}

const KINDS: Record<string, DiffLine["kind"]> = { "+": "added", "-": "removed", " ": "kept" };

/** The lines of a unified diff of one file, without the header that names the file. */
export function diffLines(diff: string): DiffLine[] {
  const lines = diff.replace(/\n$/, "").split("\n");
  const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
  return lines
    .slice(firstHunk + 1)
    .map((text) => ({ kind: KINDS[text.charAt(0)] ?? "note", text }));
}
