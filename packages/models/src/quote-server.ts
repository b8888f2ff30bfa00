const MOST_CHARS = 300;

/** A server's own words, on one short line, and without the key, which some servers repeat. */
export function quoteServer(words: string, { apiKey }: { apiKey?: string | undefined }): string {
  const safe = apiKey ? words.replaceAll(apiKey, "[key]") : words;
  const line = safe
    .replace(/(Bearer\s+)\S+/gi, "$1[key]")
    .replace(/\s+/g, " ")
    .trim();
  return line.length > MOST_CHARS ? `${line.slice(0, MOST_CHARS)}…` : line;
}
