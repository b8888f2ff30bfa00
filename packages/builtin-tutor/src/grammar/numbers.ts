import type { Words } from "./words.ts";

const CARDINALS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ROUND_NUMBERS = new Map(Object.entries({ fifteen: 15, twenty: 20, thirty: 30, fifty: 50 }));

function keyOf(words: Words): string {
  return words.map(({ key }) => key).join(" ");
}

/** "3" or "three". Never zero. */
export function cardinal(words: Words): number | undefined {
  const key = keyOf(words);
  if (/^[1-9]\d{0,8}$/.test(key)) return Number(key);
  return CARDINALS.indexOf(key) + 1 || ROUND_NUMBERS.get(key);
}

/** "3rd" or "third". */
export function ordinal(words: Words): number | undefined {
  const key = keyOf(words);
  if (/^[1-9]\d{0,8}(?:st|nd|rd|th)$/.test(key)) return Number.parseInt(key, 10);
  return ORDINALS.indexOf(key) + 1 || undefined;
}

/** "10 KB" or "2 megabytes", in bytes. */
export function byteCount(words: Words): number | undefined {
  const size = /^(\d{1,6}) ?(?:bytes?|([kmg])(?:i?b)?|(kilo|mega|giga)bytes?)$/.exec(keyOf(words));
  const prefix = (size?.[2] ?? size?.[3])?.[0] ?? " ";
  return size ? Number(size[1]) * 1024 ** " kmg".indexOf(prefix) : undefined;
}

const MINUTES = new Map(Object.entries({ minute: 1, hour: 60, day: 1440, week: 10_080 }));

/** "3 days", "a week" or "hour", in minutes. */
export function duration(words: Words): number | undefined {
  const [amount, unit = ""] = [words.slice(0, -1), words.at(-1)?.key];
  const count = /^(?:an?)?$/.test(keyOf(amount)) && !unit.endsWith("s") ? 1 : cardinal(amount);
  const minutes = MINUTES.get(unit.replace(/s$/, ""));
  return count && minutes && count * minutes;
}
