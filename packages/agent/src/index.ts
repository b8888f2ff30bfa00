export { explainCommand } from "./explain/explain-command.ts";
export type { CallOptions, ChatRequest, Completion } from "./model/chat.ts";
export { Model, type ModelSettings, type ToolModeStore } from "./model/model.ts";
export { ModelError, type ModelProblem } from "./model/model-error.ts";
export {
  type Assessment,
  assessRun,
  DETECTORS,
  findStuck,
} from "./monitor/index.ts";
export { prepareModel } from "./prepare-model.ts";
export { runTurn } from "./run-turn.ts";
export type { Step } from "./trajectory.ts";
export type { ApprovalAnswer, Turn, TurnResult } from "./turn.ts";
export type { TutorSandbox } from "./tutor-sandbox.ts";
