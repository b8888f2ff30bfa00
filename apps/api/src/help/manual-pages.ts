import { raw } from "hono/html";
import { type Html, helpPage, type LinkGroup } from "./layout.ts";
import { type ManualPage, readManual } from "./manual.ts";

/** The manual has a folder for each. */
const READERS = ["students", "instructors", "administrators", "developers"];

/** Each page of the manual by its address. */
export function manualPages(): Map<string, Html> {
  const pages = readManual();
  const menu = menuOf(pages);
  return new Map(
    pages.map((page) => [page.href, helpPage({ ...page, body: raw(page.html), menu })]),
  );
}

/** Each reader's pages, in the order in which the manual's front page lists them. */
function menuOf(pages: ManualPage[]): LinkGroup[] {
  const contents = pages.find(({ file }) => file === "README.md")?.html ?? "";
  const placeOf = ({ href }: ManualPage): number => contents.lastIndexOf(`"${href}"`);
  const ordered = pages.toSorted((a, b) => placeOf(a) - placeOf(b));
  return READERS.map((reader) => ({
    title: `For ${reader}`,
    links: ordered.filter(({ file }) => file.startsWith(`${reader}/`)),
  }));
}
