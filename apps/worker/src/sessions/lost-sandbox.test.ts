import { expect, test } from "vitest";
import { SANDBOX_LOST, stateAfterLoss } from "./lost-sandbox.ts";

const at = (second, data) => ({
  type: "session.state",
  at: new Date(second * 1_000).toISOString(),
  data,
});
const lost = (second) => at(second, { state: "queued", reason: SANDBOX_LOST });

test("the third loss in a minute suspends a session", () => {
  expect(stateAfterLoss([lost(30)], 70_000)).toBe("queued");
  expect(stateAfterLoss([lost(5), lost(30)], 70_000)).toBe("queued");
  expect(stateAfterLoss([lost(20), lost(30)], 70_000)).toBe("suspended");
});

test("restarts of its worker and resets do not make a first loss look like a third", () => {
  const ready = [1, 2, 3].map((second) => at(second, { state: "ready" }));
  const reset = at(4, { state: "queued", reason: "The sandbox was reset." });
  expect(stateAfterLoss([...ready, reset, reset], 5_000)).toBe("queued");
});
