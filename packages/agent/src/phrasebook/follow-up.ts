import { outline } from "@shellyard/policy";
import type { Advice } from "../proposer.ts";
import type { Step } from "../trajectory.ts";
import { fillingOf, slotsIn } from "./slots.ts";
import { stepsOf } from "./steps.ts";
import type { WorkedExample } from "./worked-example.ts";

const LEAST_CHANCE = 0.5;

/** Whether a command holds a name or word of the example's that is nowhere in `known`. */
export function borrowsFrom({ template }: WorkedExample, command: string, known: string): boolean {
  return slotsIn(template)
    .map(fillingOf)
    .filter((filling) => /[a-z]{3}/.test(filling))
    .some((filling) => command.includes(filling) && !known.toLowerCase().includes(filling));
}

/** A small model often stops after the first of two steps. This names the second. */
export function secondStep(
  { template, chance }: WorkedExample,
  request: string,
  steps: readonly Step[],
): Advice | undefined {
  const [step, ...others] = steps;
  const [, asked] = stepsOf(request);
  const [, pattern] = template.split(" && ");
  if (!asked || !pattern || chance < LEAST_CHANCE || others.length > 0) return undefined;
  if (step?.exitCode !== 0) return undefined;

  const { commands } = outline(step.command);
  const program = /^[a-z]+(?: -[a-z]+\b)?/.exec(pattern)?.[0];
  const isChained = commands.some(({ next }) => next === "&&" || next === ";");
  if (isChained || (program && step.command.startsWith(program))) return undefined;
  const how = program ? ` Use ${program}.` : "";
  return { message: `Now do the rest: "${asked}".${how}`, expects: "command" };
}
