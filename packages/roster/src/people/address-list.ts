import { countHeadings } from "../cells/headings.ts";
import { bareId, isAddress } from "../cells/text.ts";
import type { Row, Sheet } from "../sheet/sheet.ts";

/** One recipient: all up to a closing bracket or the end of a bare address. */
const RECIPIENT = /[^<@]*<[^<>]*>|[^<@]*@[^\s,;]*|.+/gs;

/**
 * Rows of one recipient each, if the text is a list as a mail program writes it: `Name <address>`,
 * or many addresses on a line. Its commas divide people or the halves of a name, never columns.
 */
export function asAddressList({ rows, format }: Sheet): Row[] | undefined {
  if (format.kind !== "text" || rows.some(({ cells }) => countHeadings(cells) > 1))
    return undefined;
  const lines = rows.map(({ line, cells }) => ({ line, text: cells.join(format.separator) }));
  const addressed = lines.filter(({ text }) => text.includes("@"));
  const bracketed = addressed.some(({ text }) => /<[^<>@]*@[^<>]*>/.test(text));
  const words = addressed.map(({ text }) =>
    text
      .split(/[\s,;|]+/)
      .filter(Boolean)
      .map(bareId),
  );
  // If every line has the same small number of addresses, they are columns and not a list of
  // recipients.
  const areColumns = words.length > 1 && words.every(({ length }) => length === words[0]?.length);
  const runOn = !areColumns && words.some((line) => line.length > 1 && line.every(isAddress));
  const spaced = addressed.some(({ text }) => /^[^,;|\t@]+ [^\s,;|]+@[^\s,;|]+\s*$/.test(text));
  if (!bracketed && !runOn && !spaced) return undefined;

  return lines.flatMap(({ line, text }) =>
    (text.replace(/^(to|cc|bcc):/i, "").match(RECIPIENT) ?? []).map((recipient) => {
      const entry = recipient.replace(/^[\s,;|]+/, "").trim();
      return { line, cells: [entry.replace(/^([^<@]*)\s([^\s<]+@\S*)$/, "$1 <$2>")] };
    }),
  );
}
