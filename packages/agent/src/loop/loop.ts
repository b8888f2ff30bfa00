import type { Gate } from "../gate/gate.ts";
import { readCall } from "../tools/read-call.ts";
import type { Action } from "../tools/tools.ts";
import type { Proposal, Proposer, Round, Situation, ToolCall } from "../turn/proposer.ts";
import type { Step } from "../turn/trajectory.ts";

export type Reply = Extract<Proposal, { kind: "reply" }>;

/** A hook's words to the proposer. If it `blocks`, the call does not run or the reply is not shown. */
export interface Remark {
  message: string;
  blocks: boolean;
}

export interface Hooks {
  /** Text that came with calls, before any of them runs. */
  onText(text: string): Promise<void>;
  beforeCall(action: Action): Promise<Remark | undefined>;
  afterCall(step: Step): Promise<Remark | undefined>;
  beforeReply(reply: Reply): Promise<Remark | undefined>;
}

export interface Loop {
  proposer: Proposer;
  gate: Gate;
  hooks: Hooks;
  maxRounds: number;
  signal: AbortSignal;
}

/** Asks for a step and passes each call through the gate, until a reply comes or the rounds end. */
export async function runLoop(loop: Loop, start: Situation): Promise<Reply | undefined> {
  const { proposer, gate, hooks, maxRounds, signal } = loop;
  const rounds: Round[] = [];
  while (rounds.length < maxRounds) {
    signal.throwIfAborted();
    const proposal = await proposer.next({ ...start, cwd: gate.cwd, rounds: [...rounds] });
    const round: Round = { proposal, steps: [], advice: [] };
    rounds.push(round);

    if (proposal.kind === "fault") {
      round.advice.push(proposal.problem);
    } else if (proposal.kind === "calls") {
      if (proposal.text) await hooks.onText(proposal.text);
      for (const call of proposal.calls) {
        const step = await attempt(call, round, loop);
        round.steps.push(step);
        const remark = await hooks.afterCall(step);
        if (remark) round.advice.push(remark.message);
      }
    } else {
      const remark = await hooks.beforeReply(proposal);
      if (!remark?.blocks) return proposal;
      round.advice.push(remark.message);
    }
  }
  return undefined;
}

async function attempt(call: ToolCall, round: Round, { gate, hooks }: Loop): Promise<Step> {
  const notRun = { tool: call.name, command: "", cwd: gate.cwd, exitCode: null };
  const action = readCall(call);
  if ("problem" in action) return { ...notRun, status: "invalid", output: action.problem };

  const { command } = action;
  const remark = await hooks.beforeCall(action);
  if (remark?.blocks) return { ...notRun, command, status: "blocked", output: remark.message };
  if (remark) round.advice.push(remark.message);
  return gate.pass(action);
}
