import { readFileSync } from "node:fs";
import { html, raw } from "hono/html";

export type Html = ReturnType<typeof html>;

export interface LinkGroup {
  title: string;
  links: { href: string; title: string }[];
}

interface HelpPage {
  title: string;
  href: string;
  body: Html;
  /** The links beside it. */
  menu: LinkGroup[];
}

const STYLE = readFileSync(new URL("./help.css", import.meta.url), "utf8");

export function helpPage({ title, href, body, menu }: HelpPage): Html {
  return html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · Shellyard</title>
    <link rel="icon" href="/icon.svg" type="image/svg+xml" />
    <style>${raw(STYLE)}</style>
  </head>
  <body>
    <header>
      <a class="brand" href="/"><img src="/icon.svg" alt="" />Shellyard</a>
      <a href="/help/">Manual</a>
      <a href="/help/api">API reference</a>
    </header>
    <main>${body}</main>
    ${menu.length > 0 && html`<nav aria-label="Contents">${linkLists(menu, href)}</nav>`}
  </body>
</html>`;
}

function linkLists(groups: LinkGroup[], current: string): Html[] {
  const item = ({ href, title }: LinkGroup["links"][number]): Html =>
    html`<li><a href="${href}" aria-current="${href === current ? "page" : "false"}">${title}</a></li>`;
  return groups.map(({ title, links }) => html`<h2>${title}</h2><ul>${links.map(item)}</ul>`);
}
