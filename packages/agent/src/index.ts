export { type Explanation, explainCommand } from "./explain/explain-command.ts";
export { Model, type ModelSettings, type Readiness, type ToolModeStore } from "./model/model.ts";
export { ModelError, type ModelProblem } from "./model/model-error.ts";
export {
  type Assessment,
  assessRun,
  DETECTORS,
  findStuck,
  type Stuck,
  type TypedCommand,
} from "./monitor/index.ts";
export type { Proposal, Proposer, Situation, TutorMode } from "./proposer.ts";
export { runTurn } from "./run-turn.ts";
export type { Intervention, Moment, Monitor, Step, Trajectory } from "./trajectory.ts";
export type { ApprovalAnswer, Turn, TurnResult, TutorCommand } from "./turn.ts";
export type { TutorSandbox } from "./tutor-sandbox.ts";
