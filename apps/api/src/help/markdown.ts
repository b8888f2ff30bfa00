import GithubSlugger from "github-slugger";
import { html, raw } from "hono/html";
import { Marked, type Token } from "marked";

export interface Heading {
  depth: number;
  text: string;
  /** The anchor that GitHub gives it, so that one link works there and in the lab. */
  id: string;
}

export interface RenderedMarkdown {
  html: string;
  headings: Heading[];
}

/** `hrefOf` gives the address for each link and image. Where it gives none, the text is kept. */
export function renderMarkdown(
  text: string,
  hrefOf: (written: string) => string | undefined,
): RenderedMarkdown {
  const slugger = new GithubSlugger();
  const headings: Heading[] = [];
  const marked = new Marked({
    renderer: {
      heading({ depth, tokens }) {
        const text = plainText(tokens);
        const id = slugger.slug(text);
        headings.push({ depth, text, id });
        return `${html`<h${depth} id="${id}">${raw(this.parser.parseInline(tokens))}</h${depth}>`}`;
      },
      link({ href, tokens }) {
        const label = raw(this.parser.parseInline(tokens));
        const address = hrefOf(href);
        return `${address === undefined ? label : html`<a href="${address}">${label}</a>`}`;
      },
      image: ({ href, text }) => `${html`<img src="${hrefOf(href)}" alt="${text}" />`}`,
      // A placeholder such as <name> would otherwise vanish as an unknown element.
      html: ({ text }) => `${html`${text}`}`,
    },
  });
  const body = marked.parse(text, { async: false });
  // A keyboard can scroll only what can take the focus.
  return { html: body.replace(/<(pre|table)>/g, '<$1 tabindex="0">'), headings };
}

function plainText(tokens: Token[]): string {
  const textOf = (token: Token): string => {
    if ("tokens" in token && token.tokens) return plainText(token.tokens);
    return "text" in token ? token.text : "";
  };
  return tokens.map(textOf).join("");
}
