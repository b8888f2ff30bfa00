const SHORTHANDS: Record<string, string> = {
  "@yearly": "0 0 1 1 *",
  "@annually": "0 0 1 1 *",
  "@monthly": "0 0 1 * *",
  "@weekly": "0 0 * * 0",
  "@daily": "0 0 * * *",
  "@midnight": "0 0 * * *",
  "@hourly": "0 * * * *",
};
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
const FIELDS = [
  { least: 0, most: 59, names: [] },
  { least: 0, most: 23, names: [] },
  { least: 1, most: 31, names: [] },
  { least: 1, most: 12, names: MONTHS },
  { least: 0, most: 7, names: WEEKDAYS },
];
type Field = (typeof FIELDS)[number];

/**
 * The times that a crontab's schedule stands for, as text that is equal for equal times however
 * they are spelled. Undefined if cron would refuse it.
 */
export function timesOf(schedule: string): string | undefined {
  const spelled = schedule.trim();
  if (spelled === "@reboot") return spelled;
  const words = (SHORTHANDS[spelled] ?? spelled).split(/\s+/);
  if (words.length !== FIELDS.length) return undefined;
  const [minutes, hours, dates, months, weekdays] = FIELDS.map((field, at) =>
    valuesOf(words[at] ?? "", field),
  );
  if (!minutes || !hours || !dates || !months || !weekdays) return undefined;

  // With both a date and a weekday, cron runs a job on either.
  const isEither = !words[2]?.startsWith("*") && !words[4]?.startsWith("*");
  const days = range(1, 31, 1).map((date) =>
    range(0, 6, 1).filter((weekday) => {
      const fits = [dates.includes(date), weekdays.some((day) => day % 7 === weekday)];
      return isEither ? fits.includes(true) : !fits.includes(false);
    }),
  );
  return JSON.stringify([minutes, hours, months, days]);
}

function valuesOf(word: string, { least, most, names }: Field): number[] | undefined {
  const numberOf = (text: string): number => {
    const named = names.indexOf(text.toLowerCase());
    return named >= 0 ? least + named : /^\d+$/.test(text) ? Number(text) : Number.NaN;
  };
  const values = new Set<number>();
  for (const part of word.split(",")) {
    const whole = part.replace(/^\*/, `${least}-${most}`);
    const [, first = "", last = first, step = "1"] =
      /^(\w+)(?:-(\w+)(?:\/(\d+))?)?$/.exec(whole) ?? [];
    const [from, to] = [numberOf(first), numberOf(last)];
    if (!(least <= from && from <= most && to <= most && Number(step) > 0)) return undefined;
    for (const value of range(from, to, Number(step))) values.add(value);
  }
  return [...values].sort((a, b) => a - b);
}

function range(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
}
