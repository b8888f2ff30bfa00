const MOST_LISTED = 20;

interface Titled {
  id: string;
  title: string;
}

const words = (text: string): string =>
  ` ${text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s:,]+/g, " ")
    .trim()} `;

/**
 * The one thing that someone means by an id, a title, or whole words of a title: "week 1" is never
 * "Week 10". With `exact`, for what cannot be undone, some of the words will not do.
 */
export function pick<Thing extends Titled>(
  noun: string,
  things: Thing[],
  given: string,
  { exact = false } = {},
): Thing {
  const byId = things.filter(({ id }) => id === given.trim().toLowerCase());
  const byTitle = things.filter(({ title }) => words(title) === words(given));
  const byWords = exact ? [] : things.filter(({ title }) => words(title).includes(words(given)));
  const found = [byId, byTitle, byWords].find((matches) => matches.length > 0) ?? [];
  if (found[0] && found.length === 1) return found[0];
  if (found[0]) throw new Error(`More than one ${noun} fits "${given}":${listing(found)}`);
  const others = things.length > 0 ? ` Choose from:${listing(things)}` : "";
  throw new Error(`No ${noun} ${exact ? "has the whole title" : "fits"} "${given}".${others}`);
}

export function listing(things: Titled[]): string {
  const lines = things.map(({ id, title }) => `\n  ${id}  ${JSON.stringify(title)}`);
  const more = lines.length > MOST_LISTED ? `\n  and ${lines.length - MOST_LISTED} more` : "";
  return lines.slice(0, MOST_LISTED).join("") + more;
}
