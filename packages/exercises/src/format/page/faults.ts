import { type Files, MANIFEST } from "../files/files.ts";
import { MAX_MISTAKES, type Mistake } from "../files/mistake.ts";
import type { FrontMatter } from "../schema/schema.ts";
import { placeholdersIn } from "../schema/template.ts";
import type { Page } from "./parse.ts";

/** What keeps a page from being shown as its author meant. */
function pageFaults(page: Page, files: Files, questionIds: string[]): Page["faults"] {
  const placed = new Set<string>();
  const faults = page.landmarks.flatMap(({ node, line }) => {
    if (node.type === "figure" && !files.has(node.path) && !placeholdersIn(node.path)[0]) {
      return { line, cause: `The figure ${node.path} is missing from the exercise's folder.` };
    }
    if (node.type !== "question") return [];
    if (!questionIds.includes(node.id)) {
      return { line, cause: `No entry of "questions" has the id "${node.id}".` };
    }
    if (placed.has(node.id)) return { line, cause: `The question "${node.id}" is placed twice.` };
    placed.add(node.id);
    return [];
  });
  return [...page.faults, ...faults].sort((a, b) => a.line - b.line);
}

/** Links to a heading that the page lacks. They lead nowhere, and do no other harm. */
function deadLinks({ landmarks }: Page): Page["faults"] {
  const anchors = new Set(landmarks.map(({ node }) => node.type === "heading" && node.anchor));
  return landmarks.flatMap(({ node, line }) =>
    node.type === "page-link" && !node.exercise && node.anchor && !anchors.has(node.anchor)
      ? { line, cause: `No heading on this page has the anchor #${node.anchor}.` }
      : [],
  );
}

/**
 * A fault in the page is an error for a lesson, which is only its page. For a task it is a warning,
 * since the task can still be done.
 */
export function reviewPage(
  spec: FrontMatter,
  files: Files,
  page: Page,
  firstLine: number,
): { mistakes: Mistake[]; warnings: Mistake[] } {
  const locate = (faults: Page["faults"]): Mistake[] =>
    faults
      .slice(0, MAX_MISTAKES)
      .map(({ line, cause }) => ({ file: MANIFEST, line: firstLine + line, cause }));
  const ids = spec.questions.map(({ id }) => id);
  const [faults, links] = [locate(pageFaults(page, files, ids)), locate(deadLinks(page))];
  const isTask = spec.checks.length > 0 && ids.length === 0;
  return isTask
    ? { mistakes: [], warnings: [...faults, ...links] }
    : { mistakes: faults, warnings: links };
}
