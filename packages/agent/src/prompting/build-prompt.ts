import type { Briefing } from "../grounding/briefing.ts";
import type { Message } from "../model/chat.ts";
import type { Situation } from "../proposer.ts";
import { type Plan, renderPrompt } from "./render-prompt.ts";
import type { Style } from "./style.ts";
import { estimateTokens } from "./tokens.ts";

export interface Prompt {
  messages: Message[];
  /** What had to go that the student would expect the model to know. */
  leftOut?: "earlier-turns" | "part-of-request" | undefined;
}

const MOST_PAST_TURNS = 20;
const SMALLEST_PART = 40;
const TOKENS_AROUND_A_MESSAGE = 6;

/** The fullest prompt that fits the budget. The rules, the task and the request always stay. */
export function buildPrompt(
  style: Style,
  situation: Situation,
  briefing: Briefing,
  budget: number,
): Prompt {
  const room = budget - estimateTokens(JSON.stringify(style.fields().tools ?? ""));
  let prompt: Prompt = { messages: [] };
  for (const plan of plans(situation, room)) {
    prompt = { messages: renderPrompt(style, situation, briefing, plan) };
    if (plan.pastTurns < situation.pastTurns.length) prompt.leftOut = "earlier-turns";
    if (estimateTokens(situation.request) > plan.requestSize) prompt.leftOut = "part-of-request";
    if (sizeOf(prompt.messages) <= room) break;
  }
  return prompt;
}

/** Ever smaller plans, giving up first what is missed least. */
function* plans({ pastTurns, rounds }: Situation, room: number): Generator<Plan> {
  const plan: Plan = {
    pastTurns: Math.min(pastTurns.length, MOST_PAST_TURNS),
    examples: true,
    rounds: rounds.length,
    partSize: Math.min(Math.floor(room / 5), 4000),
    requestSize: room,
  };
  const halved = (size: number) => Math.floor(size / 2);
  yield plan;
  while (plan.pastTurns > 1) yield Object.assign(plan, { pastTurns: halved(plan.pastTurns) });
  while (plan.partSize > SMALLEST_PART * 4)
    yield Object.assign(plan, { partSize: halved(plan.partSize) });
  yield Object.assign(plan, { pastTurns: 0 });
  yield Object.assign(plan, { examples: false });
  while (plan.rounds > 1) yield Object.assign(plan, { rounds: halved(plan.rounds) });
  yield Object.assign(plan, { partSize: SMALLEST_PART });
  while (plan.requestSize > SMALLEST_PART) {
    yield Object.assign(plan, { requestSize: Math.floor(plan.requestSize * 0.7) });
  }
}

function sizeOf(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => {
    const calls = "tool_calls" in message ? JSON.stringify(message.tool_calls) : "";
    return sum + TOKENS_AROUND_A_MESSAGE + estimateTokens(`${message.content ?? ""}${calls}`);
  }, 0);
}
