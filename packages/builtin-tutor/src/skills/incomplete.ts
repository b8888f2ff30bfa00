import { Question } from "../grammar/question.ts";
import { oneOf, optional, rule } from "../grammar/rule.ts";
import { CREATE, DELETE, FOLDER, IN, WANT } from "../grammar/vocabulary.ts";
import { paths } from "../phrases/paths.ts";
import type { Skill } from "./action.ts";

const A_NEW = `(${CREATE}|${WANT}) (a|an|another) (new|empty|text)*`;

/** Each wording, what to ask, and the word that joins the answer on. */
const MISSING: [string, string, string][] = [
  [`${A_NEW} ${FOLDER} [${IN} <paths>|here]`, "What should the folder be called?", "called"],
  [`${A_NEW} file [${IN} <paths>|here]`, "What should the file be called?", "called"],
  [`${DELETE} a (file|${FOLDER})`, "What is it called?", "called"],
  [`(go|move|change) (to|into) a ${FOLDER}`, "What is the folder called?", "called"],
  ["(copy|move) <paths>", "Where should it go? Give me a folder or a new name.", "to"],
  ["rename <paths>", "What should its new name be?", "to"],
  ["search [<paths>]", "What should I search for?", "for"],
];

/** Requests that leave something out. */
export const incomplete: Skill = oneOf(
  ...MISSING.map(([wording, text, joint]) =>
    rule({ paths: optional(paths) }, [wording], () => new Question(text, { joint })),
  ),
);
