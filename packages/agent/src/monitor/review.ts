import { unsupportedAnswer, weakEvidence } from "./detectors/evidence.ts";
import { falseClaim, unfinishedWork, unverifiedMutation } from "./detectors/mutation.ts";
import { listCutShort, outputLeftOut } from "./detectors/omissions.ts";
import { protocolFault } from "./detectors/progress.ts";
import { asksBack } from "./detectors/wording.ts";
import type { Signal } from "./signal.ts";
import type { State } from "./state.ts";

/** All that stands between a reply and being trusted, most serious first. */
export function reviewAnswer(state: State, answer: string): Signal[] {
  const always = [protocolFault(state, answer), falseClaim(state, answer)];
  const ifCommitted =
    asksBack(answer) && !state.lastMutation
      ? []
      : [
          weakEvidence(state, answer),
          unsupportedAnswer(state, answer),
          listCutShort(state, answer),
          unfinishedWork(state, answer),
          outputLeftOut(state, answer),
          unverifiedMutation(state),
        ];
  return [...always, ...ifCommitted].filter((signal) => signal !== undefined);
}
