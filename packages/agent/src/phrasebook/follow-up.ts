import { outline } from "@shellyard/policy";
import type { Advice, Expectation } from "../proposer.ts";
import type { Step } from "../trajectory.ts";
import { fillingOf, slotsIn } from "./slots.ts";
import { stepsOf } from "./steps.ts";
import type { WorkedExample } from "./worked-example.ts";

const LEAST_CHANCE_TO_INSIST = 0.75;
/** A program with its first option. It holds no sign that means anything in a regular expression. */
const COMMAND_START = /^[a-z]+(?: -[a-z]+\b)?/;

/**
 * A small model may pass over a good example for a worse idea of its own. Where the example is a
 * likely one and only looks, so that a mistake costs nothing, the command must begin as it does.
 */
export function firstLook(example: WorkedExample): Expectation | undefined {
  const { command, chance } = example;
  const insists = chance >= LEAST_CHANCE_TO_INSIST && outline(command).kind === "inspection";
  return insists ? startingLike(example) : undefined;
}

export function startingLike({ command }: WorkedExample): Expectation | undefined {
  const commandStart = COMMAND_START.exec(command)?.[0];
  return commandStart ? { commandStart, replyStart: "" } : undefined;
}

/** Whether a command holds a name or word of the example's that is nowhere in `known`. */
export function borrowsFrom({ template }: WorkedExample, command: string, known: string): boolean {
  return slotsIn(template)
    .map(fillingOf)
    .filter((filling) => /[a-z]{3}/.test(filling))
    .some((filling) => command.includes(filling) && !known.toLowerCase().includes(filling));
}

/** A small model often stops after the first of two steps. This names the second. */
export function secondStep(
  { template }: WorkedExample,
  request: string,
  steps: readonly Step[],
): Advice | undefined {
  const [step, ...others] = steps;
  const [, asked] = stepsOf(request);
  const [, pattern] = template.split(" && ");
  if (!asked || !pattern || others.length > 0) return undefined;
  if (step?.exitCode !== 0) return undefined;

  const { commands } = outline(step.command);
  const program = COMMAND_START.exec(pattern)?.[0];
  const isChained = commands.some(({ next }) => next === "&&" || next === ";");
  if (isChained || (program && step.command.startsWith(program))) return undefined;
  const how = program ? ` Use ${program}.` : "";
  return { message: `Now do the rest: "${asked}".${how}`, expects: "command" };
}
