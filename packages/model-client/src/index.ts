export type { CallOptions, ChatRequest, Completion, Message } from "./chat.ts";
export { type ChosenToolMode, Model, type ModelSettings, type ModelStore } from "./model.ts";
export { ModelError, type ModelProblem } from "./model-error.ts";
export type { ServerFacts } from "./server-facts.ts";
