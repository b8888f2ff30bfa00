import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { MANIFEST } from "../format/files/files.ts";
import { figureType } from "../format/page/addresses.ts";
import type { Note } from "./blocks.ts";
import { addFile, type Data } from "./data.ts";
import type { Lesson } from "./lesson.ts";
import { type Addresses, withoutEscapes } from "./prose.ts";

const PAGE = /\.(R?md|html)$/i;

/** What the links of every page can lead to. */
export interface Site {
  lesson: Lesson;
  data: Data;
  /** The name of each page's exercise, by the page's path. */
  slugs: ReadonlyMap<string, string>;
}

/** Follows the addresses in one page. Each figure that it shows is put in `figures`. */
export function addressesOf(
  page: string,
  { lesson, data, slugs }: Site,
  figures: Map<string, Uint8Array>,
  note: Note,
): Addresses {
  /** The Workbench builds all its folders into one, so an address may start from any of them. */
  const candidates = (path: string): string[] =>
    [posix.dirname(page), ".", "episodes", "learners"].flatMap((folder) => [
      posix.join(folder, path),
      posix.join(folder, path.replace(/^(\.\.\/)+/, "")),
    ]);
  const fileAt = (path: string): string | undefined =>
    candidates(path).find((it) => lesson.files.has(it));
  const byStem = new Map([...slugs].map(([path, slug]) => [path.replace(PAGE, ""), slug]));
  const slugAt = (path: string): string | undefined =>
    candidates(path.replace(PAGE, "").replace(/\/$/, ""))
      .map((stem) => byStem.get(stem))
      .find(Boolean);

  return {
    link(text, address, line) {
      if (address.startsWith("mailto:"))
        return text.includes("@") ? text : `${text} (${address.slice(7)})`;
      if (URL.canParse(address) || address.startsWith("#")) return `[${text}](${address})`;
      const [path = "", anchor] = pathOf(address).split("#");
      const slug = slugAt(path);
      if (slug) return `[${text}](../${slug}/${MANIFEST}${anchor ? `#${anchor}` : ""})`;
      const file = fileAt(path) ?? "";
      const bytes = lesson.files.get(file);
      // A page that was left out may be a draft, or meant for instructors.
      if (bytes && !/\.R?md$/i.test(file)) {
        return `${text} (in \`~/${data.paths.get(file) ?? addFile(data, file, bytes)}\`)`;
      }
      note(line, `${address} is not among what was carried over, so the link to it is plain text.`);
      return text;
    },

    figure({ alt, caption }, address, line) {
      const words = asText(alt);
      if (URL.canParse(address)) {
        note(line, "This figure is on the web, so the page links to it. Put a copy in its folder.");
        return `[${words || "Figure"}](${address})`;
      }
      const file = fileAt(pathOf(address)) ?? "";
      const bytes = lesson.files.get(file);
      if (!bytes || !figureType(file)) {
        const fault = bytes ? "is not a PNG, JPEG, SVG, GIF or WebP file" : "is missing";
        note(line, `The figure ${address} ${fault}, so its description stands in its place.`);
        return words && `*${words}*`;
      }
      const path = `fig/${file.replace(/^episodes\/(fig\/)?/, "")}`;
      figures.set(path, bytes);
      return `![${words}](<${path}>${caption && ` "${asText(caption)}"`})`;
    },
  };
}

function pathOf(address: string): string {
  return percentDecode(withoutEscapes(address)).normalize();
}

/** Markdown on one line that shows these very characters. */
export function asText(text: string): string {
  return withoutEscapes(text)
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>"|]/g, "\\$&");
}
