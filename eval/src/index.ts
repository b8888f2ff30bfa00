export { replayTraces } from "./traces/replay.ts";
export { describeReplay } from "./traces/score.ts";
