import { isUtf8 } from "node:buffer";
import { type AttemptFile, type AttemptLine, type AttemptLines, LIMITS } from "@shellyard/protocol";
import { type ArrayChange, diffArrays } from "diff";
import type { SavedEntry } from "../../shared/saved-work/saved-files.ts";

/** Past this, comparing costs more time than a reader would gain. */
const MOST_EDITS = 1_000;

/** An attempt's entries and those that it removed, by path. Without `before`, none has changed. */
export function listChanges(now: SavedEntry[], before: SavedEntry[] = now): AttemptFile[] {
  const earlier = new Map(before.map((entry) => [entry.path, entry]));
  const present = now.map((entry) => {
    const was = earlier.get(entry.path);
    earlier.delete(entry.path);
    return viewOf(entry, !was ? "added" : stateOf(was) === stateOf(entry) ? null : "changed");
  });
  const removed = [...earlier.values()].map((entry) => viewOf(entry, "removed"));
  return [...present, ...removed].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Undefined for bytes that are not text. */
export function textOf(bytes: Uint8Array): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? Buffer.from(bytes).toString() : undefined;
}

/** A text's lines, with those that `before` had and it lacks. Without `before`, just its lines. */
export function compareLines(text: string, before = text): AttemptLines {
  const now = linesOf(text);
  if (now.length > LIMITS.shownLines) {
    return { lines: [], notice: "This file has too many lines to show. Download it." };
  }
  const parts = diffArrays(linesOf(before), now, { maxEditLength: MOST_EDITS });
  if (parts) return { lines: numbered(parts), notice: null };
  const lines = now.map((line, index) => ({ number: index + 1, text: line, added: false }));
  return { lines, notice: "Too much of this file has changed to show the changes." };
}

function numbered(parts: ArrayChange<string>[]): AttemptLine[] {
  let count = 0;
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text) => ({ number: removed ? null : ++count, text, added })),
  );
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

/** All of an entry but its time, which changes whenever files are put back. */
function stateOf(entry: SavedEntry): string {
  const content = "sha256" in entry ? entry.sha256 : "target" in entry ? entry.target : "";
  return `${entry.kind} ${entry.mode} ${content}`;
}

function viewOf(entry: SavedEntry, change: AttemptFile["change"]): AttemptFile {
  const { path, kind, mode } = entry;
  const size = entry.kind === "file" ? entry.size : undefined;
  const target = entry.kind === "symlink" ? entry.target : undefined;
  return { path, kind, mode, size, target, change };
}
