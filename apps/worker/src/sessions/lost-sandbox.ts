import type { SessionEvent } from "@shellyard/protocol";

export const SANDBOX_LOST = "The sandbox stopped unexpectedly. Your files come back as last saved.";
/** A sandbox that is lost this often in a minute is not replaced until the student asks. */
const MAX_LOSSES_A_MINUTE = 3;

/**
 * The next state of a session that has lost its sandbox. Moves and restarts do not count as losses.
 */
export function stateAfterLoss(earlier: SessionEvent[], now: number): "queued" | "suspended" {
  const losses = earlier.filter(
    ({ type, data, at }) =>
      type === "session.state" && data.reason === SANDBOX_LOST && now - Date.parse(at) < 60_000,
  );
  return losses.length + 1 < MAX_LOSSES_A_MINUTE ? "queued" : "suspended";
}
