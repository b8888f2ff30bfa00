import { randomUUID } from "node:crypto";
import { type Model, ModelError } from "@shellyard/model-client";
import { POLICY_VERSION } from "@shellyard/policy";
import type { TurnOutcome } from "@shellyard/protocol";
import { Chat } from "./asking/chat.ts";
import { markScreened } from "./blocked/without-blocked.ts";
import { Gate } from "./gate/gate.ts";
import type { Restraint } from "./gate/judge.ts";
import { secretsOf } from "./hints/secrets.ts";
import { answerWith, MOST_ROUNDS, type TurnState } from "./loop/answer.ts";
import { Review } from "./loop/review.ts";
import { startingSituation } from "./loop/situation.ts";
import { modelProposer, toolModeFor } from "./model-proposer.ts";
import { monitor } from "./monitor/index.ts";
import { placeLines } from "./prompt/place.ts";
import { openingPrompt } from "./prompt/prompt.ts";
import { readsLikeQuestion } from "./request/question.ts";
import { type Refusal, screenRequest } from "./request/screen-request.ts";
import { BUILTIN_ANSWERS, NO_MODEL, STOPPED_MIDWAY } from "./turn/remarks.ts";
import { notify, say } from "./turn/say.ts";
import type { Turn, TurnResult } from "./turn/turn.ts";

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

async function answer(given: Turn, tokens: TurnResult["tokens"]): Promise<TurnOutcome> {
  const guardrails = await given.guardrails();
  const turn: Turn = { ...given, record: (event) => given.record(markScreened(event, guardrails)) };
  const refusal = screenRequest(turn.text, guardrails.profile);
  if (refusal) return refuse(turn, refusal);

  const secrets = secretsOf(turn);
  const start = await startingSituation(turn, guardrails, secrets);
  const gate = new Gate(turn, start.cwd, secrets, restraintOf(turn));
  const state = { turn, gate, secrets, start };
  const outcome =
    typeof turn.model === "string"
      ? await withoutModel(state, NO_MODEL[turn.model])
      : await withModel(state, turn.model, guardrails.notes, tokens).catch((error) => {
          if (error instanceof ModelError) return withoutModel(state, error.message);
          throw error;
        });
  await typeAtPrompt(turn, gate);
  return outcome;
}

async function withModel(
  state: TurnState,
  model: Model,
  guidance: readonly string[],
  tokens: TurnResult["tokens"],
): Promise<TurnOutcome> {
  const { turn, secrets, start } = state;
  const prompt = await openingPrompt(start, guidance);
  const review = new Review({
    turn,
    source: "model",
    secrets,
    monitor: turn.monitored === false ? undefined : monitor,
    shown: [...prompt.instructions, prompt.typed, prompt.place ? placeLines(prompt.place) : ""],
    recalled: prompt.pastTurns.flatMap(({ steps }) => steps.flatMap(Object.values)),
  });
  const toolMode = await toolModeFor(model);
  // In `json` mode the examples do the opening hint's job.
  const plan = toolMode === "native" ? (await review.atStart())?.message : undefined;
  // A reply that may hold an answer has to be read whole before any of it is shown.
  const chat = new Chat(model, turn, tokens, { streams: !secrets.any });
  const proposer = modelProposer(
    chat,
    { toolMode, prompt: { ...prompt, plan } },
    turn.maxRounds ?? MOST_ROUNDS,
  );
  return answerWith(proposer, review, state);
}

async function withoutModel(state: TurnState, why: string): Promise<TurnOutcome> {
  const { turn, gate, secrets } = state;
  await notify(turn, "builtin-tutor", `${why} ${BUILTIN_ANSWERS}`);
  if (gate.hasActed) {
    await say(turn, { text: STOPPED_MIDWAY, source: "builtin" });
    return "failed";
  }
  return answerWith(turn.builtinTutor, new Review({ turn, source: "builtin", secrets }), state);
}

function restraintOf({ mode, text }: Turn): Restraint | undefined {
  if (mode === "hints") return "hints-only";
  return mode === "do" && readsLikeQuestion(text) ? "explain-only" : undefined;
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

async function typeAtPrompt(turn: Turn, { suggested, cwd }: Gate): Promise<void> {
  if (suggested.length === 0) return;
  // After a here-document, a comment or a closing `;` or `&`, an `&&` would not be read as one.
  const joint = suggested.some((command) => /[\n#]|[;&]\s*$/.test(command)) ? "\n" : " && ";
  await turn.suggest?.([...new Set(suggested)].join(joint), cwd);
}
