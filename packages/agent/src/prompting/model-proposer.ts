import type { Briefing } from "../grounding/briefing.ts";
import { repairQuoting } from "../grounding/repair-quoting.ts";
import { repairSpelling } from "../grounding/repair-spelling.ts";
import { notify } from "../loop/say.ts";
import type { Completion } from "../model/chat.ts";
import type { Model } from "../model/model.ts";
import { ModelError } from "../model/model-error.ts";
import { relativePath } from "../paths.ts";
import { borrowsFrom, firstLook, startingLike } from "../phrasebook/follow-up.ts";
import type { WorkedExample } from "../phrasebook/worked-example.ts";
import type { Expectation, Proposal, Proposer, Situation, ToolCall } from "../proposer.ts";
import { readCall } from "../tools/read-call.ts";
import type { Turn, TurnResult } from "../turn.ts";
import { brokenOff } from "./broken-off.ts";
import { buildPrompt, type Prompt } from "./build-prompt.ts";
import { jsonStyle } from "./json-style.ts";
import { nativeStyle } from "./native-style.ts";
import { readProposal, visibleText } from "./read-proposal.ts";
import { estimateTokens } from "./tokens.ts";

const LONGEST_REPLY_TOKENS = 4096;
const MOST_FAULTS = 3;
const LEFT_OUT_NOTICES = {
  "earlier-turns":
    "This conversation has outgrown what the model can read, so it now sees only the latest part.",
  "part-of-request": "Your message is too long for the model, so it was not shown the middle.",
};

/** Asks a model for each step of one turn, in whichever style suits it. */
export class ModelProposer implements Proposer {
  readonly source = "model";
  readonly #model: Model;
  readonly #turn: Turn;
  #briefing: Briefing;
  readonly #tokens: TurnResult["tokens"];
  readonly #noticed = new Set<string>();
  #contextTokens: number | undefined;
  #draft = "";
  /** What the turn's first command is held to, on account of the worked example. */
  #firstStep: Expectation | undefined;

  /** Adds what it uses to `tokens`. */
  constructor(model: Model, turn: Turn, briefing: Briefing, tokens: TurnResult["tokens"]) {
    this.#model = model;
    this.#turn = turn;
    this.#briefing = briefing;
    this.#tokens = tokens;
    this.#firstStep = briefing.example && firstLook(briefing.example);
    const toldBefore = turn.history.some(
      (event) => event.type === "session.notice" && event.data.kind === "earlier-turns",
    );
    if (toldBefore) this.#noticed.add("earlier-turns");
  }

  async next(situation: Situation): Promise<Proposal> {
    const faults = situation.rounds.filter(({ proposal }) => proposal.kind === "fault");
    if (faults.length >= MOST_FAULTS) throw new ModelError("garbled");
    const completion = await this.#complete(situation).catch(async (error) => {
      const lacksTools = error instanceof ModelError && error.problem === "no-tools";
      if (!lacksTools) throw error;
      await this.#model.rememberToolMode("json");
      if ((await this.#model.toolMode()) !== "json") throw error;
      return this.#complete(situation);
    });
    const proposal = readProposal(await this.#finished(completion, situation));
    if (proposal.kind !== "calls") return proposal;
    const { example } = this.#briefing;
    if (example && this.#borrows(example, proposal.calls, situation.request)) {
      this.#firstStep = startingLike(example);
      this.#briefing = { ...this.#briefing, example: undefined };
      return this.next(situation);
    }
    const realPaths = this.#briefing.realPaths.map((path) => relativePath(situation.cwd, path));
    return {
      ...proposal,
      calls: proposal.calls.map((call) => repaired(call, realPaths, situation.request)),
    };
  }

  /** A reply that broke off at a double quote gets one chance to go on from a single quote. */
  async #finished(completion: Completion, situation: Situation): Promise<Completion> {
    const begun = brokenOff(completion.text);
    if (begun === undefined) return completion;
    const again = await this.#complete({ ...situation, expects: { replyStart: `${begun}'` } });
    const isWhole = visibleText(again.text).startsWith(begun) && !brokenOff(again.text);
    return isWhole ? again : { ...completion, ending: "cut-short" };
  }

  /**
   * A command that copies the example's names never runs. The model is asked again, with only the
   * start of the example's command.
   */
  #borrows(example: WorkedExample, calls: readonly ToolCall[], request: string): boolean {
    const known = [request, ...this.#briefing.realPaths].join("\n");
    return borrowsFrom(example, JSON.stringify(calls), known);
  }

  async #complete(situation: Situation): Promise<Completion> {
    const { turnId, signal, announce } = this.#turn;
    const style = (await this.#model.toolMode()) === "json" ? jsonStyle : nativeStyle;
    this.#contextTokens ??= await this.#model.contextTokens();
    const replyTokens = Math.min(Math.floor(this.#contextTokens / 5), LONGEST_REPLY_TOKENS);
    const budget = this.#contextTokens - replyTokens;
    const { messages, leftOut } = buildPrompt(style, situation, this.#briefing, budget);
    await this.#notice(leftOut);

    const expects = situation.expects ?? this.#usualExpectation(situation);
    const completion = await this.#model.complete(
      { messages, ...style.fields(expects), max_tokens: replyTokens },
      {
        signal,
        onQueuePlace: (place) => announce?.({ type: "model.queue", turnId, place }),
        onText: (text) => this.#stream(visibleText(text)),
      },
    );
    const { usage, text, calls } = completion;
    this.#tokens.input += usage?.promptTokens ?? estimateTokens(JSON.stringify(messages));
    this.#tokens.output += usage?.completionTokens ?? estimateTokens(text + JSON.stringify(calls));
    return completion;
  }

  #usualExpectation({ rounds }: Situation): Expectation | undefined {
    const { toSay, isLesson } = this.#briefing;
    if (toSay) return { replyStart: toSay };
    if (isLesson) return "reply";
    return rounds.length === 0 ? this.#firstStep : undefined;
  }

  /** Sends what is new. Text that does not continue the draft replaces it. */
  #stream(visible: string): void {
    if (visible === this.#draft) return;
    const continues = visible.startsWith(this.#draft);
    const text = continues ? visible.slice(this.#draft.length) : visible;
    this.#draft = visible;
    const { turnId, announce } = this.#turn;
    announce?.({ type: "tutor.delta", turnId, text, ...(continues ? {} : { restart: true }) });
  }

  async #notice(kind: Prompt["leftOut"]): Promise<void> {
    if (!kind || this.#noticed.has(kind)) return;
    this.#noticed.add(kind);
    await notify(this.#turn, kind, LEFT_OUT_NOTICES[kind]);
  }
}

function repaired(call: ToolCall, realPaths: readonly string[], request: string): ToolCall {
  const action = readCall(call);
  if (call.name !== "run_command" || "problem" in action || action.workingDir) return call;
  const command = repairSpelling(repairQuoting(action.command, realPaths), realPaths, request);
  return command === action.command ? call : { ...call, arguments: { command } };
}
