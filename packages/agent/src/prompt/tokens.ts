const PIECE = /[A-Z]?[a-z]{1,6}|[A-Z]{2}|\s{2,8}|[^ ]/gu;

/**
 * An estimate that errs high, since tokenisers differ and a server may cut a long prompt without
 * saying so. Small models spend a token on each digit and each sign.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const piece of text.match(PIECE) ?? []) {
    tokens += piece.charCodeAt(0) < 0x80 ? 1 : Buffer.byteLength(piece);
  }
  return Math.max(tokens, Math.ceil(text.length / 3.5));
}

/** Keeps the start and the end of a text, and says how much is missing between them. */
export function clip(text: string, mostTokens: number): string {
  const tokens = estimateTokens(text);
  if (tokens <= mostTokens) return text;
  const keep = Math.floor((text.length * mostTokens) / tokens);
  const start = text.slice(0, Math.ceil(keep * 0.6)).replace(/\n[^\n]{0,80}$/, "");
  const end = text.slice(text.length - Math.floor(keep * 0.4)).replace(/^[^\n]{0,80}\n/, "");
  const missing = text.length - start.length - end.length;
  return `${start}\n[… ${missing} characters left out …]\n${end}`.toWellFormed();
}
