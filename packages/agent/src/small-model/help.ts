import type { Question } from "../asking/chat.ts";
import type { Situation } from "../proposer.ts";
import { EXAMPLES } from "./examples.ts";

/** A small model reads slowly, and loses the request behind a long output. */
const PART_SIZE = 400;

/** All the help that a small model gets. It changes what the model is asked, never what it answers. */
export async function withHelp(question: Question, _situation: Situation): Promise<Question> {
  return { ...question, prompt: { ...question.prompt, examples: EXAMPLES, partSize: PART_SIZE } };
}
