import {
  type ChosenToolMode,
  type Completion,
  type Model,
  ModelError,
} from "@shellyard/model-client";
import { type Fitted, fit, sizeOf } from "../prompt/fit.ts";
import type { Conversation } from "../prompt/messages.ts";
import type { Prompt } from "../prompt/prompt.ts";
import { estimateTokens } from "../prompt/tokens.ts";
import type { Proposal, Round } from "../turn/proposer.ts";
import { LEFT_OUT } from "../turn/remarks.ts";
import { notify } from "../turn/say.ts";
import type { Turn, TurnResult } from "../turn/turn.ts";
import { readProposal, visibleText } from "./read-proposal.ts";
import { type JsonStep, requestFields } from "./request-fields.ts";
import { completeUnlessLooping } from "./unless-looping.ts";

export interface Question {
  toolMode: ChosenToolMode;
  prompt: Prompt;
  rounds: readonly Round[];
  /** In `json` mode, the one kind of step that may come next. */
  only?: JsonStep | undefined;
}

/** The share of the context that is left for the reply, which is not otherwise capped. */
const REPLY_SHARE = 1 / 4;
const MOST_REFITS = 6;

/** One turn's calls to a model. It fits each to the context, streams the reply and counts tokens. */
export class Chat {
  readonly model: Model;
  readonly #turn: Turn;
  readonly #tokens: TurnResult["tokens"];
  readonly #streams: boolean;
  readonly #completions = new WeakMap<Proposal, Completion>();
  readonly #noticed = new Set<Fitted["leftOut"]>();
  #draft = "";

  /** Adds what it uses to `tokens`. */
  constructor(
    model: Model,
    turn: Turn,
    tokens: TurnResult["tokens"],
    options: { streams: boolean },
  ) {
    this.model = model;
    this.#turn = turn;
    this.#tokens = tokens;
    this.#streams = options.streams;
    const toldBefore = turn.history.some(
      (event) => event.type === "session.notice" && event.data.kind === "earlier-turns",
    );
    if (toldBefore) this.#noticed.add("earlier-turns");
  }

  async ask({ toolMode, prompt, rounds, only }: Question): Promise<Proposal> {
    const sent = rounds.flatMap((round) => {
      const completion = this.#completions.get(round.proposal);
      return completion ? [{ ...round, completion }] : [];
    });
    const completion = await this.#complete({ toolMode, prompt, rounds: sent }, only);
    const proposal = readProposal(completion);
    this.#completions.set(proposal, completion);
    return proposal;
  }

  async #complete(conversation: Conversation, only: JsonStep | undefined): Promise<Completion> {
    const { turnId, signal, announce } = this.#turn;
    const fields = requestFields(conversation.toolMode, only);
    const toolsSize = estimateTokens(JSON.stringify(fields.tools ?? ""));
    let room = Number.POSITIVE_INFINITY;
    for (let refits = 0; ; refits++) {
      const context = await this.model.contextTokens();
      room = Math.min(room, Math.floor(context * (1 - REPLY_SHARE)) - toolsSize);
      const { messages, leftOut } = fit(conversation, room);
      try {
        await this.#notice(leftOut);
        const completion = await completeUnlessLooping(
          this.model,
          { messages, ...fields },
          {
            signal,
            onQueuePlace: (place) => announce?.({ type: "model.queue", turnId, place }),
            onText: (text) => this.#stream(visibleText(text)),
          },
        );
        const { usage, message } = completion;
        this.#tokens.input += usage?.promptTokens ?? sizeOf(messages) + toolsSize;
        this.#tokens.output += usage?.completionTokens ?? sizeOf([message]);
        return completion;
      } catch (error) {
        const isFull = error instanceof ModelError && error.problem === "context-full";
        if (!isFull || refits === MOST_REFITS) throw error;
        // Sizes are estimates, so the next try must be smaller whatever the server says it holds.
        room = Math.floor(sizeOf(messages) * (1 - REPLY_SHARE));
      }
    }
  }

  /** Sends what is new. Text that does not continue the draft replaces it. */
  #stream(visible: string): void {
    if (!this.#streams || visible === this.#draft) return;
    const continues = visible.startsWith(this.#draft);
    const text = continues ? visible.slice(this.#draft.length) : visible;
    this.#draft = visible;
    const { turnId, announce } = this.#turn;
    announce?.({ type: "tutor.delta", turnId, text, ...(continues ? {} : { restart: true }) });
  }

  async #notice(kind: Fitted["leftOut"]): Promise<void> {
    if (!kind || this.#noticed.has(kind)) return;
    this.#noticed.add(kind);
    await notify(this.#turn, kind, LEFT_OUT[kind]);
  }
}
