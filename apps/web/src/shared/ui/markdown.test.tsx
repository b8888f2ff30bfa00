import * as fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown.tsx";

const html = (text) =>
  renderToStaticMarkup(<Markdown text={text} />).replace(
    /^<div[^>]*>|<\/div>$| class="[^"]*"/g,
    "",
  );

test("it draws emphasis, code, lists and tables", () => {
  expect(html("**a** *b* `ls > x`")).toBe(
    "<p><strong>a</strong> <em>b</em> <code>ls &gt; x</code></p>",
  );
  expect(html("2. a\n3. b")).toBe('<ol start="2"><li>a</li><li>b</li></ol>');
  expect(html("| a |\n|---|\n| `b` |")).toContain("<th>a</th></tr></thead><tbody><tr><td><code>b");
});

test("shell text survives: tildes, placeholders, entities in code and an open fence", () => {
  expect(html("from ~/a to b~ and ~~c~~")).toBe("<p>from ~/a to b~ and ~~c~~</p>");
  expect(html("cat <file>")).toBe("<p>cat &lt;file&gt;</p>");
  expect(html("a &amp;&amp; `&amp;`")).toBe("<p>a &amp;&amp; <code>&amp;amp;</code></p>");
  expect(html("```sh\nls *")).toContain(">ls *</pre>");
});

test("an image is named and never fetched", () => {
  expect(html("![cat](https://example.com/?secret)")).toBe("<p>[image: cat]</p>");
});

test("a link says where it goes, and only web links are links", () => {
  expect(html("[your grades](https://example.com/a)")).toBe(
    '<p><a href="https://example.com/a" target="_blank" rel="noreferrer noopener">your grades (example.com)</a></p>',
  );
  for (const href of ["javascript:alert(1)", "data:text/html,x", "/api/v1/auth/logout", "//a.b"]) {
    expect(html(`[x](${href})`)).toBe("<p>x</p>");
  }
});

test("absurd nesting is drawn without overflowing the stack", () => {
  expect(html(`${">".repeat(8_000)} deep`)).toContain("deep");
});

test("no mix of markup yields an element or attribute outside the known few", async () => {
  const pieces = fc.constantFrom(
    ...["<img src=x onerror=a>", "<script>", "</script>", "<a href=javascript:a>", "<pre>", '"'],
    ...["![a]", "[a]", "(http://a.b)", "(javascript:a)", ": http://a.b", "`", "```", "*", "- "],
    ...["\n", "\n\n", "> ", "# ", "|", "---", "&lt;", "[x] ", " "],
  );
  const known =
    /^<\/?(p|strong|em|code|pre|ul|ol|li|blockquote|table|thead|tbody|tr|th|td|br|hr|a)( (class|tabindex|start|target|rel)="[^"]*"| href="http[^"]*")*\/?>$/;
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: "max" }), (parts) => {
      for (const tag of html(parts.join("")).match(/<[^>]*>/g) ?? []) expect(tag).toMatch(known);
    }),
    { seed: 1, numRuns: 500 },
  );
});
