import type { ChosenToolMode, Completion, Message } from "@shellyard/model-client";
import type { Round } from "../turn/proposer.ts";
import { describeStep } from "./describe-step.ts";
import { placeLines } from "./place.ts";
import type { Exchange, Prompt } from "./prompt.ts";
import { RULES } from "./rules.ts";
import { clip } from "./tokens.ts";

/** A round, with the completion that its proposal was read from. */
export type SentRound = Round & { completion: Completion };

export interface Conversation {
  toolMode: ChosenToolMode;
  prompt: Prompt;
  rounds: readonly SentRound[];
}

/** How much of a conversation is sent: how many of each thing, and sizes in tokens. */
export interface Extent {
  examples: number;
  pastTurns: number;
  rounds: number;
  partSize: number;
  /** For the request and each instruction. */
  requestSize: number;
}

const user = (content: string): Message => ({ role: "user", content });
const assistant = (content: string): Message => ({ role: "assistant", content });

/** The rules and examples come first, and are the same bytes for every student. */
export function toMessages(conversation: Conversation, extent: Extent): Message[] {
  const { toolMode, prompt, rounds } = conversation;
  const last = <T>(items: readonly T[], count: number) => items.slice(items.length - count);
  const exchanges = [
    ...prompt.examples.slice(0, extent.examples),
    ...last(prompt.pastTurns, extent.pastTurns),
  ];
  return [
    { role: "system", content: RULES[toolMode] },
    ...exchanges.flatMap(toolMode === "json" ? inJson : inProse),
    user(describeRequest(conversation, extent)),
    ...last(rounds, extent.rounds).flatMap((round) => withResults(round, extent.partSize)),
  ];
}

function describeRequest({ prompt, rounds }: Conversation, extent: Extent): string {
  const isPartial = extent.pastTurns < prompt.pastTurns.length || extent.rounds < rounds.length;
  return [
    isPartial && "(Some of the conversation so far is left out.)",
    ...prompt.instructions.map((text) => clip(text, extent.requestSize)),
    clip(prompt.typed, extent.partSize),
    prompt.place && placeLines(prompt.place),
    prompt.plan,
    `Request: ${clip(prompt.request, extent.requestSize)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function inJson({ request, steps, answer }: Exchange): Message[] {
  return [
    user(request),
    ...steps.flatMap(({ command, result }) => [
      assistant(JSON.stringify({ command })),
      user(result),
    ]),
    assistant(JSON.stringify({ reply: answer })),
  ];
}

/** Some services refuse a tool call that lacks its thinking or signature, and those are not stored. */
function inProse({ request, steps, answer }: Exchange): Message[] {
  const ran = steps.map(({ command, result }) => `(You then ran: ${command}\n${result})`);
  return [user([request, ...ran].join("\n")), assistant(answer)];
}

/** The model's message as it came, and what came of it. */
function withResults({ completion, steps, advice }: SentRound, partSize: number): Message[] {
  const { message, calls } = completion;
  const results = steps.map((step) => describeStep(step, partSize));
  if (calls.length === 0) {
    // Servers refuse an empty message, and some refuse two of the user's in a row.
    const said = message.content?.length ? message : { ...message, content: "…" };
    return [said, user([...results, ...advice].join("\n"))];
  }
  // Advice rides on the last result, since nothing may come between a call and its answer.
  const answers = calls.map(({ id }, index): Message => {
    const told = [
      results[index] ?? "Error: not run.",
      ...(index === calls.length - 1 ? advice : []),
    ];
    return { role: "tool", tool_call_id: id, content: told.join("\n") };
  });
  return [message, ...answers];
}
