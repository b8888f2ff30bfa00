export type { Proposal, Proposer, Situation, TutorMode } from "./proposer.ts";
export type { Intervention, Moment, Monitor, Step, Trajectory } from "./trajectory.ts";
export type { TutorSandbox } from "./tutor-sandbox.ts";
