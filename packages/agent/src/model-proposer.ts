import { type ChosenToolMode, type Model, ModelError } from "@shellyard/model-client";
import type { Chat, Question } from "./asking/chat.ts";
import { LAST_ROUND } from "./prompt/rules.ts";
import { withHelp } from "./small-model/help.ts";
import type { Proposal, Proposer, Round, Situation } from "./turn/proposer.ts";

const MOST_FAULTS = 3;

/** No student waits for the trial of `auto`. Until it ends, a local model is taken to be small. */
export async function toolModeFor(model: Model): Promise<ChosenToolMode> {
  return (await model.toolMode()) ?? ((await model.isLocalServer()) ? "json" : "native");
}

/** Has a model propose each step of one turn. Only in `json` mode does it get help. */
export function modelProposer(
  chat: Chat,
  { toolMode, prompt }: Pick<Question, "toolMode" | "prompt">,
  maxRounds: number,
): Proposer {
  const { model } = chat;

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
