export { explainCommand } from "./explain/explain-command.ts";
export { Gate } from "./gate/gate.ts";
export { Secrets } from "./hints/secrets.ts";
export { code } from "./markdown.ts";
export type { ChatRequest } from "./model/chat.ts";
export { Model, type ModelSettings, type ModelStore } from "./model/model.ts";
export { ModelError, type ModelProblem } from "./model/model-error.ts";
export type { ServerFacts } from "./model/server-facts.ts";
export {
  type Assessment,
  assessRun,
  DETECTORS,
  findStuck,
} from "./monitor/index.ts";
export { relativePath, resolvePath } from "./paths.ts";
export { prepareModel } from "./prepare-model.ts";
export type { PastCommand, Proposal, Proposer, Situation, ToolCall } from "./proposer.ts";
export { runTurn } from "./run-turn.ts";
export { survey } from "./survey.ts";
export type { Step } from "./trajectory.ts";
export type { ApprovalAnswer, Turn, TurnResult } from "./turn.ts";
export type { TutorSandbox } from "./tutor-sandbox.ts";
