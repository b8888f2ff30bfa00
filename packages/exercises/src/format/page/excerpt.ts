import { parsePage } from "./parse.ts";

/**
 * As much of a page as fits, from the heading that its reader is at. A whole lesson would crowd
 * the student's own words out of a small model's context.
 */
export function excerptAt(source: string, anchor: string | null, maxChars: number): string {
  if (source.length <= maxChars) return source;
  const heading = parsePage(source).landmarks.find(
    ({ node }) => node.type === "heading" && node.anchor === anchor,
  );
  const rest = source.split("\n").slice(heading?.line).join("\n");
  return rest.length <= maxChars ? rest : `${rest.slice(0, maxChars).toWellFormed()}…`;
}
