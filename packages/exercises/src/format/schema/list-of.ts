import { z } from "zod";

/** A list that an author may also write as its one entry. */
export function listOf<List extends z.ZodType<unknown[]>>(list: List): z.ZodType<z.output<List>> {
  return z.preprocess((given) => (given === null ? given : [given].flat()), list);
}

/** Whether a step of a path leads into a list that was written as its one entry. */
export function isOnlyEntry(step: PropertyKey, isList: boolean): boolean {
  return !isList && String(step) === "0";
}

/** A JSON Schema in which each list may be its one entry, as `listOf` allows. */
export function withSingleEntries(schema: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (node?.type !== "array") return node;
    const { description, default: preset, ...list } = node;
    return { description, default: preset, anyOf: [list.items, list] };
  });
}
