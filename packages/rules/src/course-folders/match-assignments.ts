interface Entry {
  id: string;
  title: string;
}

interface Stored {
  key: string | null;
  title: string;
}

/**
 * The assignment that each entry of course.yaml stands for, by the entry's id. One with a new id
 * takes over an assignment of the same title, unless the file (with all its `ids`) still names that.
 */
export function matchAssignments<Assignment extends Stored>(
  entries: readonly Entry[],
  ids: readonly string[],
  stored: readonly Assignment[],
): Map<string, Assignment> {
  const free = new Set(stored.filter(({ key }) => key === null || !ids.includes(key)));
  const matches = new Map<string, Assignment>();
  for (const { id, title } of entries) {
    const match =
      stored.find(({ key }) => key === id) ?? [...free].find((it) => it.title === title);
    if (!match) continue;
    free.delete(match);
    matches.set(id, match);
  }
  return matches;
}

/** An id for course.yaml, made of a title's words, that is none of `taken`. */
export function idFromTitle(title: string, taken: readonly string[]): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["assignment"];
  const stem = [...words.join("-")].slice(0, 36).join("");
  let id = stem;
  for (let number = 2; taken.includes(id); number += 1) id = `${stem}-${number}`;
  return id;
}
