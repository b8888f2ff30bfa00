import { visibleText } from "./read-proposal.ts";

/** The model meant to go on, and the schema left it nothing to write but white space. */
const STALLED_AT_QUOTE = /[ (]"\s+\}\s*$/;
const LEADS_TO_QUOTE = /(?:\(|[:,] |\b(?:as|called|for|is|like|means|says|word) )"\}\s*$/;

/**
 * The text of a JSON reply that ends where a quotation should open. A small model forgets to escape
 * the double quote, and the schema then takes it for the end of the reply.
 */
export function brokenOff(completion: string): string | undefined {
  if (!STALLED_AT_QUOTE.test(completion) && !LEADS_TO_QUOTE.test(completion)) return undefined;
  const begun = visibleText(completion);
  return /(?:^|[.!?])\s*$/.test(begun) ? undefined : begun;
}
