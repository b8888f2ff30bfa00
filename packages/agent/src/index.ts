export { relativePath, resolvePath } from "./files/paths.ts";
export { survey } from "./files/survey.ts";
export { Gate } from "./gate/gate.ts";
export { Secrets } from "./hints/secrets.ts";
export {
  type Assessment,
  assessRun,
  DETECTORS,
  findStuck,
} from "./monitor/index.ts";
export { prepareModel } from "./prepare-model.ts";
export { runTurn } from "./run-turn.ts";
export { code } from "./turn/markdown.ts";
export type { PastCommand, Proposal, Proposer, Situation, ToolCall } from "./turn/proposer.ts";
export type { Step } from "./turn/trajectory.ts";
export type { ApprovalAnswer, Turn, TurnResult } from "./turn/turn.ts";
export type { TutorSandbox } from "./turn/tutor-sandbox.ts";
