import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type RenderedMarkdown, renderMarkdown } from "./markdown.ts";

export const MANUAL_FOLDER = fileURLToPath(new URL("../../../../docs", import.meta.url));

export interface ManualPage extends RenderedMarkdown {
  /** Its path in the manual's folder, such as `instructors/exams.md`. */
  file: string;
  href: string;
  title: string;
}

export function readManual(): ManualPage[] {
  const files = globSync("**/*.md", { cwd: MANUAL_FOLDER }).map((file) =>
    file.replaceAll(sep, "/"),
  );
  return files.sort().map((file) => {
    const text = readFileSync(join(MANUAL_FOLDER, file), "utf8");
    const page = renderMarkdown(text, (written) => servedHref(file, written));
    return { ...page, file, href: hrefOfFile(file), title: page.headings[0]?.text ?? file };
  });
}

/** Where a link on a page leads in the lab. The rest of the repository is not served: it holds solutions. */
export function servedHref(file: string, written: string): string | undefined {
  if (/^(https?:|mailto:|#|\/)/.test(written)) return written;
  const target = posix.join(posix.dirname(file), written);
  return target.startsWith("../") ? undefined : hrefOfFile(target);
}

function hrefOfFile(file: string): string {
  return `/help/${file.replace(/(^README)?\.md(?=#|$)/, "")}`;
}
