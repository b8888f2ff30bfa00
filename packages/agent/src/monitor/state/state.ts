import type { Trajectory } from "../../turn/trajectory.ts";
import { type Goal, readGoal } from "./goal.ts";
import { type Observation, observe } from "./observation.ts";

/** All that the monitor knows, worked out afresh from the trajectory each time. */
export interface State extends Omit<Trajectory, "goal" | "steps"> {
  goal: Goal;
  steps: readonly Observation[];
}

export function stateOf(trajectory: Trajectory): State {
  return { ...trajectory, goal: readGoal(trajectory.goal), steps: trajectory.steps.map(observe) };
}
