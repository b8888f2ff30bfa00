import { EventEmitter, once } from "node:events";
import type { EventData, SessionEvent, TurnOutcome } from "@shellyard/protocol";
import { failedWith, type Lab, read } from "../api/client.ts";
import { SESSION_ENDED } from "../api/course.ts";
import { Outage } from "../api/outage.ts";
import { followEvents, type News } from "./follow-events.ts";

const CANCEL_MS = 5_000;

export type Approval = EventData<"approval.requested">;

/** Asks the user. The signal aborts if the approval is settled elsewhere, or lapses. */
export type Ask = (approval: Approval, signal: AbortSignal) => Promise<boolean>;

/** A session's log as it grows: which turns are open, and what waits for an answer. */
export class Conversation implements Disposable {
  readonly routes: Lab["api"]["sessions"][":id"];
  readonly param: { id: string };
  readonly #over = new AbortController();
  readonly #changes = new EventEmitter();
  /** Oldest first. The outcome is undefined while the turn is open. */
  readonly #turns = new Map<string, TurnOutcome | undefined>();
  #pending: { approval: Approval; settled: AbortController } | undefined;
  #seen: number;

  constructor(lab: Lab, from: { id: string; after: number }, show: (news: News) => void) {
    this.routes = lab.api.sessions[":id"];
    this.param = { id: from.id };
    this.#seen = from.after;
    const onNews = (news: News): void => {
      // Dismiss the question first, so that it is off the screen before its answer is shown.
      if ("seq" in news && this.#settles(news)) this.#settle();
      show(news);
      if ("seq" in news) this.#take(news);
      this.#changes.emit("change");
    };
    followEvents(lab, from, onNews, this.over).catch((error) => this.#over.abort(error));
  }

  /** Aborts, with the reason, when the conversation cannot go on. */
  get over(): AbortSignal {
    return this.#over.signal;
  }

  get openTurns(): string[] {
    return [...this.#turns].flatMap(([turnId, outcome]) => (outcome ? [] : turnId));
  }

  /** Waits until all that the session has logged so far has been shown. */
  async catchUp(): Promise<void> {
    const { lastSeq } = await read(this.routes.$get({ param: this.param }));
    while (this.#seen < lastSeq) await this.#change();
  }

  /** Follows one turn until it ends. It never answers the approvals of other turns. */
  async followTurn(turnId: string, ask: Ask): Promise<TurnOutcome> {
    for (;;) {
      const outcome = this.#turns.get(turnId);
      if (outcome) return outcome;
      const pending = this.#pending;
      if (pending?.approval.turnId !== turnId) {
        await this.#change();
        continue;
      }
      const signal = AbortSignal.any([pending.settled.signal, this.over]);
      const approve = await ask(pending.approval, signal);
      if (this.#pending === pending) this.#pending = undefined;
      if (!signal.aborted) await this.#answer(pending.approval, approve);
    }
  }

  /** Stops the running turn, and those that wait. */
  async cancel(): Promise<void> {
    this.#settle();
    const init = { signal: AbortSignal.timeout(CANCEL_MS) };
    await this.routes.cancel.$post({ param: this.param }, { init }).catch((cause: unknown) => {
      const message = "The lab could not be told to stop, so the tutor may still be working.";
      this.#over.abort(new Error(message, { cause }));
    });
  }

  [Symbol.dispose](): void {
    this.#over.abort();
  }

  #take(event: SessionEvent): void {
    const { type, data } = event;
    this.#seen = event.seq;
    if (type === "student.message") this.#turns.set(data.turnId, undefined);
    if (type === "turn.ended") this.#turns.set(data.turnId, data.outcome);
    if (type === "approval.requested") {
      this.#pending = { approval: data, settled: new AbortController() };
    }
    if (type === "session.state" && data.state === "ended") {
      this.#over.abort(new Error(SESSION_ENDED));
    }
  }

  /** Whether an event leaves the waiting approval with nothing to ask. */
  #settles({ type, data }: SessionEvent): boolean {
    const { approvalId, turnId } = this.#pending?.approval ?? {};
    if (type === "approval.answered") return data.approvalId === approvalId;
    return type === "turn.ended" && data.turnId === turnId;
  }

  #settle(): void {
    this.#pending?.settled.abort();
    this.#pending = undefined;
  }

  /** The same answer twice counts once, so it is safe to send until it arrives. */
  async #answer({ approvalId }: Approval, approve: boolean): Promise<void> {
    const request = { param: { ...this.param, approvalId }, json: { approve } };
    const outage = new Outage();
    for (;;) {
      try {
        await this.routes.approvals[":approvalId"].$post(request);
        return;
      } catch (error) {
        // Another answer came first, and its event says which.
        if (failedWith(error, "conflict")) return;
        await outage.wait(error, this.over);
      }
    }
  }

  async #change(): Promise<void> {
    await once(this.#changes, "change", { signal: this.over }).catch(() => {
      throw this.over.reason;
    });
  }
}
