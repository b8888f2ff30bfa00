import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { renderMarkdown } from "../apps/api/src/help/markdown.ts";
import { checkoutPath } from "../apps/cli/src/host/checkout.ts";

const read = (file) => readFileSync(checkoutPath(file), "utf8");
const filesOf = (patterns) => globSync(patterns, { cwd: checkoutPath() });

const documents = new Map(
  filesOf(["*.md", "docs/**/*.md"]).map((file) => {
    const links = [];
    const { headings } = renderMarkdown(read(file), (href) => void links.push(href));
    return [file, { links, anchors: headings.map(({ id }) => id) }];
  }),
);

/** A target is a path from the repository's root, and may have an anchor. */
function exists(target) {
  const [file, anchor] = decodeURI(target).split("#");
  return anchor ? documents.get(file)?.anchors.includes(anchor) : existsSync(checkoutPath(file));
}

test("each link in the manual, the README and the changelog leads to a file and a heading", () => {
  const links = [...documents].flatMap(([file, { links }]) =>
    links
      .filter((href) => !URL.canParse(href) && !href.startsWith("/help/"))
      .map((href) => ({
        file,
        to: href.startsWith("#") ? file + href : join(dirname(file), href),
      })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ to }) => !exists(to))).toEqual([]);
});

test("each page's Help link leads to a part of the manual", () => {
  const targets = filesOf("apps/web/src/**/*.{ts,tsx}").flatMap((file) =>
    [...read(file).matchAll(/help: "(docs\/[^"]+)"/g)].map(([, target]) => target),
  );
  expect(targets.length).toBeGreaterThan(40);
  expect(targets.filter((target) => !exists(target))).toEqual([]);
});
