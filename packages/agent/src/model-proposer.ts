import { ModelError } from "@shellyard/model-client";
import type { Chat, Question } from "./asking/chat.ts";
import type { Prompt } from "./prompt/prompt.ts";
import { LAST_ROUND } from "./prompt/rules.ts";
import { withHelp } from "./small-model/help.ts";
import type { Proposal, Proposer, Round, Situation } from "./turn/proposer.ts";

const MOST_FAULTS = 3;

/** Has a model propose each step of one turn. Only in `json` mode does it get help. */
export async function modelProposer(
  chat: Chat,
  prompt: Prompt,
  maxRounds: number,
): Promise<Proposer> {
  const { model } = chat;
  // No student waits for the trial of `auto`. Until it ends, a local model is taken to be small.
  let toolMode = (await model.toolMode()) ?? ((await model.isLocalServer()) ? "json" : "native");

  async function next(situation: Situation): Promise<Proposal> {
    const faults = situation.rounds.filter(({ proposal }) => proposal.kind === "fault");
    if (faults.length >= MOST_FAULTS) throw await model.noteFailure(new ModelError("garbled"));

    const rounds = situation.rounds.map((round, index) =>
      index === maxRounds - 2 ? withWarning(round) : round,
    );
    const question: Question = { toolMode, prompt, rounds };
    if (toolMode === "json") return chat.ask(withHelp(question));
    return chat.ask(question).catch(async (error) => {
      if (!(error instanceof ModelError && error.problem === "no-tools")) throw error;
      await model.rememberToolMode("json");
      if ((await model.toolMode()) !== "json") throw error;
      toolMode = "json";
      return next(situation);
    });
  }
  return { source: "model", next };
}

function withWarning(round: Round): Round {
  return { ...round, advice: [...round.advice, LAST_ROUND] };
}
