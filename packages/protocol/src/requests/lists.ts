import { z } from "zod";
import { LIMITS } from "../shared/limits.ts";
import { typedText } from "../shared/text.ts";

/** One page of a list. To get the next, send `nextCursor` back as `cursor`. */
export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** A whole number in a query string or a header. */
export function wholeParameter(min: number, max: number): z.ZodCoercedNumber<string | number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number<string | number>({ error }).int(error).min(min, error).max(max, error);
}

/** A place in a log, which Postgres holds as an `integer`. */
export const seqParameter = wholeParameter(0, 2 ** 31 - 1);

export const pageLimit = wholeParameter(1, LIMITS.pageItems);

export const searchText = typedText(1_000);

export const flagParameter = z.stringbool({ error: "must be true or false" }).prefault("false");
