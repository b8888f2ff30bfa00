import { afterAll, expect, test } from "vitest";
import { startTestLab } from "../testing/lab.ts";
import { readManual, servedHref } from "./manual.ts";
import { renderMarkdown } from "./markdown.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

async function open(path) {
  const reply = await fetch(lab.url + path, { headers: { Accept: "text/html" } });
  return { status: reply.status, text: await reply.text() };
}

test("anyone can reach every page from the contents, and every link, anchor and image works", async () => {
  const pages = new Map([["/help/", await open("/help")]]);
  const broken = [];
  for (const [from, { text }] of pages) {
    for (const [, href] of text.matchAll(/ (?:href|src)="((?:\/help|#)[^"]*)"/g)) {
      const [path, anchor] = (href.startsWith("#") ? from + href : href).split("#");
      if (!pages.has(path)) pages.set(path, await open(path));
      const target = pages.get(path);
      const hasAnchor = !anchor || target.text.includes(` id="${anchor}"`);
      if (target.status !== 200 || !hasAnchor) broken.push(`${from}: ${href}`);
    }
  }
  expect(broken).toEqual([]);
  const expected = ["/help/api", ...readManual().map(({ href }) => href)];
  expect([...pages.keys()]).toEqual(expect.arrayContaining(expected));
});

test("the reference has every route of the description, with who may call it and its fields", async () => {
  const { text } = await open("/help/api");
  const { body } = await lab.nobody.get("/openapi.json");
  const routes = Object.entries(body.paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const shown = [...text.matchAll(/<b>(\w+)<\/b> ([^<]+)/g)];
  expect(shown.map(([, method, path]) => `${method} /api/v1${path}`).sort()).toEqual(routes.sort());
  const login = text.split("<details>").find((entry) => entry.includes("</b> /auth/login<"));
  expect(login).toMatch(/anyone.*password: string.*code\?: string.*#type-User/s);
});

test.each([
  "/help/no-such-page",
  "/help/..%2Fpackage.json",
  "/help/images/..%2F..%2Fpackage.json",
  "/help/courses/unix-from-zero/course.yaml",
])("%s is not in the manual", async (path) => {
  expect(await open(path)).toEqual({ status: 404, text: expect.stringContaining("no such page") });
});

test.each([
  ["[a](grades.md#insight)", '<a href="/help/instructors/grades#insight">a</a>'],
  ["![a](../images/lab.png)", '<img src="/help/images/lab.png" alt="a" />'],
  ["[a](https://example.edu/a.md)", '<a href="https://example.edu/a.md">a</a>'],
  ["[a](../../courses/unix-from-zero)", "<p>a</p>"],
  ["Type <name>.", "Type &lt;name&gt;."],
  ["## A student's `story`\n## A student's story", 'id="a-students-story-1"'],
])("%j is shown as %s", (text, shown) => {
  const { html } = renderMarkdown(text, (href) => servedHref("instructors/exams.md", href));
  expect(html).toContain(shown);
});
