const MOST_CHARS = 500;

/** A server's own words, on one short line, and without the key, which some servers repeat. */
export function quoteServer(words: string, apiKey?: string): string {
  const safe = apiKey ? words.replaceAll(apiKey, "[key]") : words;
  const text = /<html|<!doctype/i.test(safe) ? safe.replace(/<[^<>]*>?/g, " ") : safe;
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return (line.length > MOST_CHARS ? `${line.slice(0, MOST_CHARS)}…` : line).toWellFormed();
}
