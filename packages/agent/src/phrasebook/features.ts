import { CLAUSE, UNKNOWN } from "./terms.ts";

/** Each term, each with the next and the next but one, and each kind of name that comes twice. */
export function featuresOf(terms: readonly string[]): string[] {
  const line = terms.filter((term, at) => term !== UNKNOWN || terms[at - 1] !== UNKNOWN);
  const pairs = line.flatMap((term, at) =>
    [line[at + 1] ?? CLAUSE, ...line.slice(at + 2, at + 3)].map((later) => `${term}+${later}`),
  );
  const twice = line.filter((term, at) => term.startsWith("$") && line.indexOf(term) < at);
  return [...new Set([...line, ...pairs, ...twice.map((term) => `another ${term}`)])];
}

export function isPair(feature: string): boolean {
  return feature.includes("+");
}
