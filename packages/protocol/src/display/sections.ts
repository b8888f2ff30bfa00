import type { SectionEffects } from "../requests/sections.ts";

/** Such as `left "Lab A", joined "Lab B"`. */
export function describeMove({ joined, left }: SectionEffects["moved"][number]): string {
  const part = (verb: string, names: string[]): string[] =>
    names.length > 0 ? [`${verb} ${names.map((name) => `"${name}"`).join(" and ")}`] : [];
  return [...part("left", left), ...part("joined", joined)].join(", ");
}
