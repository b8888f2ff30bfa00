/** Says in words how a change alters some settings, for the audit. Empty if it alters nothing. */
export function describeChanges<Settings extends object>(
  before: Settings,
  change: Partial<Settings>,
): string {
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.entries(change)
    .filter(([field, value]) => show(value) !== show(old.get(field)))
    .map(([field, value]) => `${field}: ${describeChange(old.get(field), value)}.`)
    .join(" ");
}

function describeChange(from: unknown, to: unknown): string {
  if (!Array.isArray(from) || !Array.isArray(to)) return `${show(from)} became ${show(to)}`;
  const added = to.filter((entry) => !from.includes(entry)).map((entry) => `added ${show(entry)}`);
  const removed = from
    .filter((entry) => !to.includes(entry))
    .map((entry) => `removed ${show(entry)}`);
  return [...added, ...removed].join(", ") || "rearranged";
}

const show = (value: unknown): string => JSON.stringify(value);
