import type { AskedQuestion } from "@shellyard/protocol";
import type { Exercise } from "../exercise/exercise.ts";
import { type Question, type QuestionOf, wordsOf } from "../schema/question-schema.ts";
import { renderShown } from "../schema/template.ts";
import { drawNumber, drawVariables } from "./draw.ts";

/** An exercise's questions as one student sees them, with nothing that gives an answer away. */
export function askedQuestions(exercise: Exercise, seed: string): AskedQuestion[] {
  const values = drawVariables(exercise, seed);
  const fill = (text: string): string => renderShown(text, values);
  return exercise.questions.map((question) => {
    const { id, points } = question;
    const choices = "choices" in question ? question.choices.map(wordsOf).map(fill) : [];
    // Shuffled by a hash of each choice's text, so the author's order cannot give the answer away.
    const place = (choice: string): number => drawNumber(seed, exercise.slug, id, choice);
    return {
      id,
      kind: kindOf(question),
      ask: fill(question.ask),
      ...("prints" in question && { command: fill(question.prints) }),
      choices: choices.sort((a, b) => place(a) - place(b)),
      points,
    };
  });
}

export interface WrittenQuestion extends Pick<AskedQuestion, "id" | "ask" | "points"> {
  /** The author's own answer. Staff only. */
  model: string | null;
}

/** The questions that staff mark, as one student was asked them. */
export function writtenQuestions(exercise: Exercise, seed: string): WrittenQuestion[] {
  const values = drawVariables(exercise, seed);
  return exercise.questions.filter(isWritten).map(({ id, ask, points, written }) => ({
    id,
    ask: renderShown(ask, values),
    points,
    model: written === true ? null : renderShown(written, values),
  }));
}

function isWritten(question: Question): question is QuestionOf<"written"> {
  return "written" in question;
}

function kindOf(question: Question): AskedQuestion["kind"] {
  if ("answer" in question) return "short";
  if ("prints" in question) return "prints";
  if ("written" in question) return "written";
  const right = question.choices.filter((choice) => "right" in choice);
  return question.several || right.length > 1 ? "several" : "one";
}
