import { posix } from "node:path";
import { z } from "zod";
import type { Files } from "../format/files/files.ts";
import { lineAt } from "../format/files/mistake.ts";
import { codeBlock } from "../format/page/code-block.ts";
import { scalar } from "../format/schema/check-schema.ts";
import { parseYaml } from "../format/schema/located-yaml.ts";
import { addressesOf, type Site } from "./addresses.ts";
import { blocksOf, type Note } from "./blocks.ts";
import { INDEX, type Report, textIn } from "./lesson.ts";
import { convertProse, referencesIn } from "./prose.ts";

const FRONT_MATTER = /^(\s*---[ \t]*\n(?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const MAX_TITLE_CHARS = 120;
const frontMatter = z.object({ title: scalar.nullish() });

export interface ConvertedPage {
  title: string;
  markdown: string;
  figures: Files;
  /** What its code blocks would put at the prompt. */
  commands: string[];
}

export function convertPage(file: string, site: Site, report: Report): ConvertedPage {
  const { lesson } = site;
  const note: Note = (line, cause) => report({ file, line, cause });
  const source = textIn(lesson.files, file);
  const [head = "", yaml = ""] = FRONT_MATTER.exec(source) ?? [];
  const located = parseYaml(file, yaml, frontMatter);
  if ("mistakes" in located) for (const mistake of located.mistakes) report(mistake);
  const unnamed = file === INDEX ? lesson.title : posix.parse(file).name;
  const title = ("value" in located && located.value.title?.trim()) || unnamed;

  const blocks = blocksOf(source.slice(head.length), lineAt(source, head.length), note);
  const prose = blocks.filter(({ kind }) => kind === "prose").map(({ text }) => text);
  const references = referencesIn([textIn(lesson.files, "links.md"), ...prose].join("\n"));
  const figures = new Map<string, Uint8Array>();
  const context = { references, addresses: addressesOf(file, site, figures, note), note };
  const parts = blocks.map((block) =>
    block.kind === "prose" ? convertProse(block, context).replace(/\n{3,}/g, "\n\n") : block.text,
  );
  const commands = blocks.flatMap((block) => {
    const node = block.kind === "code" ? codeBlock(block.language, block.code) : "";
    return typeof node === "object" && node.type === "block" ? (node.command ?? []) : [];
  });
  return {
    title: title.slice(0, MAX_TITLE_CHARS),
    markdown: parts.join("\n").trim(),
    figures,
    commands,
  };
}
