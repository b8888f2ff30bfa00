import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { PageNode } from "@shellyard/protocol";
import { pathFault } from "../files/files.ts";

const FIGURE_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".svg": "image/svg+xml",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

/** The media type of a file that can be a figure. */
export function figureType(path: string): string | undefined {
  return FIGURE_TYPES[posix.extname(path).toLowerCase()];
}

/** The file that an image's address names, or why it can name none in the exercise's folder. */
export function figureAt(address: string): { path: string } | { fault: string } {
  const path = posix.normalize(percentDecode(address)).normalize();
  if (URL.canParse(address) || pathFault(path)) {
    const shown = address.slice(0, 200);
    return { fault: `The figure ${shown} is not in the exercise's folder. Put a copy there.` };
  }
  if (figureType(path)) return { path };
  return { fault: `The figure ${path} must be a PNG, JPEG, SVG, GIF or WebP file.` };
}

/** A link to the web, to a heading or to another exercise. Any other address makes none. */
export function linkTo(address: string): Extract<PageNode, { children: unknown }> | undefined {
  const url = URL.parse(address);
  if (url) {
    const isWeb = url.protocol === "http:" || url.protocol === "https:";
    return isWeb ? { type: "web-link", url: url.href, children: [] } : undefined;
  }
  if (address.startsWith("/")) return undefined;
  const [path = "", anchor] = address.split("#", 2).map((part) => percentDecode(part));
  const exercise = posix.basename(path.replace(/(^|\/)exercise\.md$/, ""), ".md");
  return {
    type: "page-link",
    ...(exercise && { exercise }),
    ...(anchor && { anchor }),
    children: [],
  };
}

/** Gives each heading the anchor that GitHub and Pandoc would, and numbers those that repeat. */
export function anchorMaker(): (heading: string) => string {
  const uses = new Map<string, number>();
  return (heading) => {
    const words = heading.toLowerCase().replace(/[^\p{L}\p{N}\s_-]/gu, "");
    const anchor = words.trim().replace(/\s/g, "-").slice(0, 150) || "section";
    const earlier = uses.get(anchor) ?? 0;
    uses.set(anchor, earlier + 1);
    return earlier === 0 ? anchor : `${anchor}-${earlier}`;
  };
}
