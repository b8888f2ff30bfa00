import type { Proposal, Proposer } from "@shellyard/agent";
import { answerRequest, type Proposals } from "./answer-request.ts";

export { explainCommand } from "./explain/explain-command.ts";

/** The work that each proposal came from, so that it goes on when the loop brings the result. */
const unfinished = new WeakMap<Proposal, Proposals>();

/** The tutor that needs no model: a small grammar of everyday requests, and a few answers. */
export const builtinTutor: Proposer = {
  source: "builtin",
  async next(situation) {
    const last = situation.rounds.at(-1)?.proposal;
    const work = (last && unfinished.get(last)) ?? answerRequest(situation);
    const { value: proposal, done } = await work.next(situation);
    if (!done) unfinished.set(proposal, work);
    return proposal;
  },
};
