import { randomUUID } from "node:crypto";
import { POLICY_VERSION } from "@shellyard/policy";
import type { TurnOutcome } from "@shellyard/protocol";
import { Gate } from "./gate/gate.ts";
import type { Restraint } from "./gate/judge.ts";
import { prepareBriefing } from "./grounding/briefing.ts";
import { Secrets } from "./hints/secrets.ts";
import { converse } from "./loop/converse.ts";
import { notify, say } from "./loop/say.ts";
import { startingSituation } from "./loop/situation.ts";
import { Watch } from "./loop/watch.ts";
import { ModelError } from "./model/model-error.ts";
import { monitor } from "./monitor/index.ts";
import { ModelProposer } from "./prompting/model-proposer.ts";
import { BUILTIN_ANSWERS, NO_MODEL, STOPPED_MIDWAY } from "./prompts/remarks.ts";
import { asksOnlyToExplain } from "./request/intent.ts";
import { type Refusal, screenRequest } from "./request/screen-request.ts";
import type { Turn, TurnResult } from "./turn.ts";

/**
 * Answers one request. The caller records `student.message` before and `turn.ended` after. A
 * model's failure is handled here; this rejects only when the sandbox or a hook of the turn does.
 */
export async function runTurn(turn: Turn): Promise<TurnResult> {
  const tokens = { input: 0, output: 0 };
  try {
    return { outcome: await answer(turn, tokens), tokens };
  } catch (error) {
    if (turn.signal.aborted) return { outcome: "cancelled", tokens };
    throw error;
  }
}

async function answer(turn: Turn, tokens: TurnResult["tokens"]): Promise<TurnOutcome> {
  const guardrails = await turn.guardrails();
  const refusal = screenRequest(turn.text, guardrails.profile);
  if (refusal) return refuse(turn, refusal);

  const secrets = new Secrets(turn.mode === "hints" ? (turn.task?.secrets ?? []) : []);
  const start = await startingSituation(turn, guardrails, secrets);
  const gate = new Gate(turn, start.cwd, secrets, restraintOf(turn));
  const shared = { turn, gate, secrets, start };
  const withoutModel = async (why: string): Promise<TurnOutcome> => {
    await notify(turn, "builtin-tutor", `${why} ${BUILTIN_ANSWERS}`);
    if (gate.hasActed) {
      await say(turn, { text: STOPPED_MIDWAY, source: "builtin" });
      return "failed";
    }
    return converse({ ...shared, proposer: turn.builtinTutor, watch: new Watch(turn, secrets) });
  };

  let outcome: TurnOutcome;
  if (typeof turn.model === "string") {
    outcome = await withoutModel(NO_MODEL[turn.model]);
  } else {
    const briefing = await prepareBriefing(start, guardrails.notes);
    const { cwd, files, studentCommands, manual, example } = briefing;
    const shown = [cwd, files, studentCommands, manual, turn.task?.instructions ?? ""];
    const watch = new Watch(turn, secrets, turn.monitored === false ? undefined : monitor, shown);
    const proposer = new ModelProposer(
      turn.model,
      unstreamedIf(secrets.any, turn),
      briefing,
      tokens,
    );
    outcome = await converse({ ...shared, proposer, watch, example }).catch((error) => {
      if (error instanceof ModelError) return withoutModel(error.message);
      throw error;
    });
  }
  await typeAtPrompt(turn, gate.suggested);
  return outcome;
}

function restraintOf({ mode, text }: Turn): Restraint | undefined {
  if (mode === "hints") return "hints-only";
  return mode === "do" && asksOnlyToExplain(text) ? "explain-only" : undefined;
}

/** A reply that may hold an answer has to be read whole before any of it is shown. */
function unstreamedIf(guarded: boolean, turn: Turn): Turn {
  if (!guarded) return turn;
  return { ...turn, announce: (news) => news.type !== "tutor.delta" && turn.announce?.(news) };
}

async function refuse(turn: Turn, { rule, reason, safer }: Refusal): Promise<TurnOutcome> {
  const { turnId, text: command, cwd } = turn;
  const subject = { turnId, commandId: randomUUID(), command, cwd };
  await turn.record({
    type: "policy.decision",
    data: { ...subject, decision: "refuse", rule, reason, policyVersion: POLICY_VERSION },
  });
  const suggestions = ["List the files here", "What does sudo do?"];
  await say(turn, { text: `${reason} ${safer}`, source: "builtin", suggestions });
  return "refused";
}

async function typeAtPrompt(turn: Turn, commands: readonly string[]): Promise<void> {
  const line = [...new Set(commands)].join(" && ");
  // A line break would press Enter for the student. Such a command stays in the chat, to be copied.
  if (line !== "" && !/\p{Cc}/u.test(line)) await turn.suggest?.(line);
}
