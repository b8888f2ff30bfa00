import { posix } from "node:path";
import type { Trajectory } from "../trajectory.ts";
import { type Goal, readGoal } from "./goal.ts";
import { mutates, type Observation, observe, succeeded } from "./observation.ts";

/** All that the monitor knows, worked out afresh from the trajectory each time. */
export interface State {
  goal: Goal;
  /** Every step, whether it ran or not. */
  steps: Observation[];
  ran: Observation[];
  /** Steps that the policy, the student or the monitor stopped. */
  blocked: Observation[];
  /** The paths that the run has changed, or set out to. */
  targets: string[];
  lastMutation: Observation | undefined;
  /** The step that showed the result of the last mutation. It may be that mutation itself. */
  lastVerification: Observation | undefined;
  /** The next move is the student's, so a run that stops here has not given up. */
  handedOver: boolean;
  shown: readonly string[];
  interventions: Trajectory["interventions"];
}

export function stateOf({ goal, steps: taken, shown, interventions }: Trajectory): State {
  const steps = taken.map(observe);
  const ran = steps.filter(({ status }) => status === "ran");
  const lastMutation = ran.findLast((step) => mutates(step) && succeeded(step));
  return {
    goal: readGoal(goal),
    steps,
    ran,
    blocked: steps.filter(({ status }) => ["refused", "declined", "blocked"].includes(status)),
    targets: [...new Set(steps.flatMap(({ changedPaths }) => changedPaths))],
    lastMutation,
    lastVerification:
      lastMutation &&
      ran.slice(ran.indexOf(lastMutation)).findLast((step) => verifies(step, lastMutation)),
    handedOver: steps.some(({ status }) => ["refused", "declined", "suggested"].includes(status)),
    shown,
    interventions,
  };
}

/** Whether a step shows what a mutation did. Looking at some other file does not. */
function verifies(step: Observation, mutation: Observation): boolean {
  if (step === mutation) {
    // The gate compared the files before and after, or the command went on to look for itself.
    return step.changes !== undefined || (step.kind !== "mutation" && !step.weakness);
  }
  if (step.exitCode === null && step.weakness === "empty") return false;
  // "No such file" is the very proof that a removal worked.
  if (step.error && step.error !== "missing path") return false;
  const listsCwd =
    step.paths.length === 0 && step.programs.some((name) => /^(?:ls|find|tree)$/.test(name));
  const looked = listsCwd ? [step.cwd] : step.paths;
  const touches = (changed: string): boolean =>
    step.command.includes(posix.basename(changed)) ||
    looked.some((path) => contains(path, changed) || contains(changed, path));
  return mutation.changedPaths.length === 0 || mutation.changedPaths.some(touches);
}

function contains(directory: string, path: string): boolean {
  return `${path}/`.startsWith(posix.join(directory, "/"));
}
