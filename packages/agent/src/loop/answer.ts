import type { TurnOutcome } from "@shellyard/protocol";
import type { Gate } from "../gate/gate.ts";
import type { Secrets } from "../hints/secrets.ts";
import type { Proposer, Situation } from "../turn/proposer.ts";
import { ANSWER_WITHHELD, OUT_OF_STEPS } from "../turn/remarks.ts";
import { say } from "../turn/say.ts";
import type { Turn } from "../turn/turn.ts";
import { runLoop } from "./loop.ts";
import type { Review } from "./review.ts";
import { tryNext } from "./try-next.ts";

export const MOST_ROUNDS = 10;

/** What a model and the built-in tutor share, when one takes over from the other. */
export interface TurnState {
  turn: Turn;
  gate: Gate;
  secrets: Secrets;
  start: Situation;
}

/** Runs the loop with one proposer, and gives the student its answer. */
export async function answerWith(
  proposer: Proposer,
  review: Review,
  { turn, gate, secrets, start }: TurnState,
): Promise<TurnOutcome> {
  const { signal, maxRounds = MOST_ROUNDS } = turn;
  const reply = await runLoop({ proposer, gate, hooks: review, maxRounds, signal }, start);
  if (!reply || review.verdict === "withheld") {
    await say(turn, { text: reply ? ANSWER_WITHHELD : OUT_OF_STEPS, source: "builtin" });
    return reply ? "answered" : "out-of-steps";
  }
  const ideas = reply.tryNext ?? (await tryNext(review.steps, { ...start, cwd: gate.cwd }));
  await say(turn, {
    text: reply.text,
    source: proposer.source,
    suggestions: ideas.filter((idea) => !secrets.foundIn(idea)),
    unverified: review.verdict === "unverified" || undefined,
  });
  return "answered";
}
