import { createHash } from "node:crypto";
import type { Guardrails, TutorMode } from "@shellyard/protocol";
import type { Check } from "./check-schema.ts";
import type { Exercise } from "./exercise.ts";
import type { Variable } from "./schema.ts";
import { ANSWER, placeholdersIn, render, type Values } from "./template.ts";

/** One student's copy of an exercise. Nothing in it is secret from that student or their tutor. */
export interface Variant {
  slug: string;
  title: string;
  skills: string[];
  /** Markdown. */
  instructions: string;
  /** Markdown, the gentlest first. */
  hints: string[];
  /** What the student must submit, apart from the state of their sandbox. */
  asks: "answer" | "command" | "nothing";
  maxPoints: number;
  tutorMode: TutorMode;
  /** A layer to put on top of the course's. */
  guardrails: Partial<Guardrails>;
}

export function variantOf(exercise: Exercise, seed: string): Variant {
  const values = drawVariables(exercise, seed);
  const fill = (text: string): string => render(text, values);
  const { slug, title, skills, checks, profile } = exercise;
  const lists = Object.entries(exercise.guardrails).map(([name, list]) => [name, list.map(fill)]);
  return {
    slug,
    title,
    skills,
    instructions: fill(exercise.instructions),
    hints: exercise.hints.map(fill),
    asks: checks.some(runsAnswer) ? "command" : checks.some(readsAnswer) ? "answer" : "nothing",
    maxPoints: checks.reduce((sum, { points }) => sum + points, 0),
    tutorMode: exercise.tutor,
    guardrails: { ...Object.fromEntries(lists), ...(profile && { profile }) },
  };
}

/** Each value depends on the seed, the slug and its own name, so other edits leave it alone. */
export function drawVariables(exercise: Exercise, seed: string): Values {
  return new Map(
    Object.entries(exercise.variables).map(([name, variable]) => [
      name,
      choose(variable, drawNumber(seed, exercise.slug, name)),
    ]),
  );
}

/** A number below 2^48 that is always the same for the same labels. */
export function drawNumber(...labels: (string | number)[]): number {
  return createHash("sha256").update(JSON.stringify(labels)).digest().readUIntBE(0, 6);
}

export function runsAnswer(check: Check): boolean {
  return "rerun" in check && placeholdersIn(check.rerun).some(({ name }) => name === ANSWER);
}

function readsAnswer(check: Check): boolean {
  return "answer" in check;
}

function choose(variable: Variable, draw: number): string {
  if (Array.isArray(variable)) return variable[draw % variable.length] ?? "";
  return String(variable.from + (draw % (variable.to - variable.from + 1)));
}
