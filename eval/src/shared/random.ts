import { hash } from "node:crypto";

/** Whole numbers from 0 up to `limit`, the same for one seed on every machine. */
export function seeded(seed: string): (limit: number) => number {
  let drawn = 0;
  return (limit) => hash("sha256", `${seed}/${drawn++}`, "buffer").readUInt32BE() % limit;
}

/** Some of the items, in their own order. */
export function sample<T>(items: readonly T[], count: number, seed: string): T[] {
  const draw = seeded(seed);
  const left = [...items];
  while (left.length > count) left.splice(draw(left.length), 1);
  return left;
}
