import { html, raw } from "hono/html";
import { type Html, helpPage, type LinkGroup, linkLists } from "./layout.ts";
import { type ManualPage, readManual } from "./manual.ts";

/** The manual has a folder for each. */
const READERS = ["students", "instructors", "administrators", "developers"];

/** Each page of the manual by its address. */
export function manualPages(): Map<string, Html> {
  const pages = readManual();
  const menu = READERS.map((reader) => pagesFor(reader, pages));
  const contents = html`<h1>The manual</h1>${linkLists(menu)}`;
  return new Map([
    ["/help/", helpPage({ title: "The manual", href: "/help/", body: contents, menu: [] })],
    ...pages.map((page): [string, Html] => [
      page.href,
      helpPage({ ...page, body: raw(page.html), menu }),
    ]),
  ]);
}

function pagesFor(reader: string, pages: ManualPage[]): LinkGroup {
  return {
    title: `For ${reader}`,
    links: pages.filter(({ file }) => file.startsWith(`${reader}/`)),
  };
}
