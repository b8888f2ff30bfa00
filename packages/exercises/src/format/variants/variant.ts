import type { AskedQuestion, Guardrails, TutorMode } from "@shellyard/protocol";
import type { Exercise } from "../exercise/exercise.ts";
import type { Check } from "../schema/check-schema.ts";
import { isLesson } from "../schema/references.ts";
import { renderShown } from "../schema/template.ts";
import { drawVariables } from "./draw.ts";
import { guessableIn, runsAnswer } from "./guessable.ts";
import { askedQuestions } from "./questions.ts";

/** One student's copy of an exercise. Nothing in it is secret from that student or their tutor. */
export interface Variant {
  slug: string;
  title: string;
  skills: string[];
  /** Markdown. */
  instructions: string;
  /** Markdown, the gentlest first. */
  hints: string[];
  questions: AskedQuestion[];
  /** What the student must submit, apart from the state of their sandbox. */
  asks: "answer" | "command" | "nothing";
  /** Whether wrong tries at a check can cost points. */
  chargesGuesses: boolean;
  maxPoints: number;
  tutorMode: TutorMode;
  /** A layer to put on top of the course's. */
  guardrails: Partial<Guardrails>;
}

export function variantOf(exercise: Exercise, seed: string): Variant {
  const values = drawVariables(exercise, seed);
  const fill = (text: string): string => renderShown(text, values);
  const { slug, title, skills, checks, profile } = exercise;
  const lists = Object.entries(exercise.guardrails).map(([name, list]) => [name, list.map(fill)]);
  return {
    slug,
    title,
    skills,
    instructions: fill(exercise.instructions),
    hints: exercise.hints.map(fill),
    questions: askedQuestions(exercise, seed),
    asks: checks.some(runsAnswer) ? "command" : checks.some(readsAnswer) ? "answer" : "nothing",
    chargesGuesses: checks.some((check) => guessableIn(exercise, check)),
    maxPoints: [...checks, ...exercise.questions].reduce((sum, { points }) => sum + points, 0),
    tutorMode: tutorModeOf(exercise),
    guardrails: { ...Object.fromEntries(lists), ...(profile && { profile }) },
  };
}

/** The most that the tutor may do in an exercise, unless its assignment says otherwise. */
export function tutorModeOf(exercise: Exercise): TutorMode {
  return exercise.tutor ?? (isLesson(exercise) ? "do" : "hints");
}

function readsAnswer(check: Check): boolean {
  return "answer" in check;
}
