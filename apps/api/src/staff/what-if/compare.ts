import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  type Db,
  listPastCommands,
  readCourseGuardrails,
  readInnerGuardrails,
  workspaceEnvironment,
} from "@shellyard/db";
import { decide, memoryFiles } from "@shellyard/policy";
import {
  type Comparison,
  combineGuardrails,
  type Guardrails,
  policyMachinesOf,
  type WhatIfResult,
  WORKSPACE,
} from "@shellyard/protocol";
import { savedFiles } from "../../shared/saved-work/saved-files.ts";
import { viewOf } from "./saved-view.ts";

/** A change to a course's guardrails that has not been saved. */
export interface Proposal {
  courseId: string;
  change: Partial<Guardrails>;
}

type Compare = (given: { command: string; cwd: string }) => Promise<Comparison>;

/**
 * Judges commands without the change and with it, in a workspace or else an empty one. Both sides
 * see today's files and today's policy, so any difference is the change's own.
 */
export async function comparer(
  db: Db,
  { courseId, change }: Proposal,
  workspaceId?: string,
): Promise<Compare> {
  const saved = await readCourseGuardrails(db, courseId);
  const inner = workspaceId ? await readInnerGuardrails(db, workspaceId) : [];
  const environment = await workspaceEnvironment(db, courseId, workspaceId);
  const machines = environment && policyMachinesOf(environment);
  const files = workspaceId ? viewOf(await savedFiles(db, workspaceId)) : memoryFiles(WORKSPACE);

  return async ({ command, cwd }) => {
    const under = async (course: Guardrails): Promise<Comparison["before"]> => {
      const guardrails = combineGuardrails(course, ...inner);
      const { profile } = guardrails;
      const request = { command, cwd, workspace: WORKSPACE, profile, guardrails, machines, files };
      const { decision, rule, reason } = await decide(request);
      return { decision, rule, reason };
    };
    return { before: await under(saved), after: await under({ ...saved, ...change }) };
  };
}

/** Which of the course's latest commands the change would decide differently, newest first. */
export async function whatIf(
  db: Db,
  proposal: Proposal,
  abandoned: AbortSignal,
): Promise<WhatIfResult> {
  const past = await listPastCommands(db, proposal.courseId);
  const differences: WhatIfResult["differences"] = [];
  for (const [id, commands] of Map.groupBy(past, ({ workspaceId }) => workspaceId)) {
    if (abandoned.aborted) break;
    const compare = await comparer(db, proposal, id);
    for (const { workspaceId, ...command } of commands) {
      const { before, after } = await compare(command);
      if (before.decision !== after.decision) differences.push({ ...command, before, after });
      // Yield between commands, or terminals served by this process would lag.
      await letOthersRun();
    }
  }
  return { examined: past.length, differences: differences.sort((a, b) => b.seq - a.seq) };
}
