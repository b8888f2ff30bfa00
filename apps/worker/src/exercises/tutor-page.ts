import { excerptAt, type Variant } from "@shellyard/exercises/format";
import type { AskedQuestion } from "@shellyard/protocol";

const PAGE_CHARS = 6_000;
const QUESTION_CHARS = 2_000;

/**
 * The exercise's page, for the tutor's prompt. It is made from the student's copy, which holds no
 * key.
 */
export function pageForTutor(
  { title, instructions, questions }: Variant,
  section: string | null,
): { instructions: string; page: string } {
  const excerpt = excerptAt(instructions, section, PAGE_CHARS);
  const isLong = excerpt !== instructions;
  const place = section ? `, at the heading #${section}` : "";
  const isInView = ({ id }: AskedQuestion): boolean =>
    excerpt.includes(`question ${id}`) || !instructions.includes(`question ${id}`);
  const asked = questions.filter(isInView).map(describe).join("\n\n");
  const page = [
    (isLong || section) && `The student is reading "${title}"${place}.`,
    excerpt,
    asked.slice(0, QUESTION_CHARS).toWellFormed(),
  ]
    .filter(Boolean)
    .join("\n\n");
  // The built-in tutor repeats the instructions to the student, and a whole lesson is too long for
  // that.
  return { instructions: isLong || !instructions ? title : instructions, page };
}

function describe({ id, ask, command, choices }: AskedQuestion): string {
  const lines = [`Question ${id}, which is the student's to answer: ${ask}`, command ?? []];
  return [...lines.flat(), ...choices.map((choice) => `- ${choice}`)].join("\n");
}
