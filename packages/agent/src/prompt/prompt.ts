import type { PastCommand, PastTurn, Situation } from "../turn/proposer.ts";
import { describeStep } from "./describe-step.ts";
import { describePlace, type Place } from "./place.ts";
import { describeMachines, MODE_RULES } from "./rules.ts";
import { clip } from "./tokens.ts";

/** A whole request and its answer, earlier in the session or made up as an example. */
export interface Exchange {
  request: string;
  steps: { command: string; result: string }[];
  answer: string;
}

/** What a model is told at the start of a turn. It then stays fixed, so that a server can keep it. */
export interface Prompt {
  examples: readonly Exchange[];
  pastTurns: readonly Exchange[];
  /** The exercise and the course's guidance, which are cut only as the request is. */
  instructions: readonly string[];
  /** The student's own latest commands. */
  typed: string;
  place: Place | undefined;
  /** The monitor's opening hint. */
  plan?: string | undefined;
  request: string;
  /** The most tokens of one output. */
  partSize: number;
}

const PART_SIZE = 8000;
const MOST_PAST_TURNS = 20;
const MOST_COMMANDS = 5;
const PAST_OUTPUT_SIZE = 150;
const PAST_MESSAGE_SIZE = 1000;

export async function openingPrompt(
  situation: Situation,
  guidance: readonly string[],
): Promise<Prompt> {
  const { task, mode, request, pastTurns, recentCommands } = situation;
  return {
    examples: [],
    pastTurns: pastTurns.slice(-MOST_PAST_TURNS).map(toExchange),
    instructions: [
      labelled("The student's exercise:", task?.page ?? task?.instructions),
      labelled("Hints that you may draw on:", task?.hints.join("\n")),
      labelled("Guidance to follow:", guidance.map((note) => `- ${note}`).join("\n")),
      situation.machines ? describeMachines(situation.machines) : "",
      MODE_RULES[mode],
    ],
    typed: labelled("The student's latest commands:", describeTyped(recentCommands)),
    place: await describePlace(situation),
    request,
    partSize: PART_SIZE,
  };
}

function labelled(label: string, text: string | undefined): string {
  return text ? `${label}\n${text}` : "";
}

function toExchange({ request, commands, answer }: PastTurn): Exchange {
  return {
    request: `Request: ${clip(request, PAST_MESSAGE_SIZE)}`,
    steps: commands.slice(-MOST_COMMANDS).map((past) => ({
      command: clip(past.command, PAST_OUTPUT_SIZE),
      result: describeStep({ ...past, status: "ran" }, PAST_OUTPUT_SIZE),
    })),
    answer: clip(answer, PAST_MESSAGE_SIZE),
  };
}

/** The student's own commands, with the output of the last and of those that failed. */
function describeTyped(recent: readonly PastCommand[]): string {
  const own = recent.filter(({ actor }) => actor === "student").slice(-MOST_COMMANDS);
  const lines = own.flatMap(({ command, exitCode, output }, index) => [
    `$ ${clip(command, PAST_OUTPUT_SIZE)}`,
    exitCode !== 0 || index === own.length - 1 ? clip(output.trim(), PAST_OUTPUT_SIZE * 2) : "",
    exitCode === 0 ? "" : `(exit code ${exitCode ?? "unknown"})`,
  ]);
  return lines.filter(Boolean).join("\n");
}
