import { claimTurn, openTurns, type Turn } from "@shellyard/db";
import type { Desk } from "../sessions/desk.ts";
import { answerTurn, apologise } from "./answer-turn.ts";
import { Approvals } from "./approvals.ts";

/** Answers a session's messages one at a time. It holds no job while it waits for anything. */
export class TurnRunner {
  readonly #desk: Desk;
  readonly #approvals: Approvals;
  #current: { turnId: string; cancel: AbortController } | undefined;
  #working: Promise<void> | undefined;
  #lookAgain = false;
  #stopped = false;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#approvals = new Approvals(desk.services, desk.journal);
  }

  get busy(): boolean {
    return this.#working !== undefined;
  }

  /** Acts on whatever Postgres holds for the tutor: a message, an answer or a cancellation. */
  async attend(): Promise<void> {
    const { services, session } = this.#desk;
    this.#lookAgain = true;
    this.#working ??= this.#work()
      .catch(services.report)
      .finally(() => {
        this.#working = undefined;
      });

    const current = this.#current;
    if (!current) return;
    const open = await openTurns(services.db, session.id);
    if (open.some((turn) => turn.id === current.turnId && turn.cancelled)) current.cancel.abort();
    this.#approvals.nudge();
  }

  /** Cancels the running turn, and starts no other. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#current?.cancel.abort();
    await this.#working;
  }

  async #work(): Promise<void> {
    const { services, journal } = this.#desk;
    while (this.#lookAgain && !this.#stopped) {
      this.#lookAgain = false;
      let turn: Turn | undefined;
      // Through the journal, so that the tutor sees the commands typed before the message.
      await journal.write(async () => {
        turn = await claimTurn(services.db, journal.lease);
      });
      if (turn && !this.#stopped) await this.#answer(turn);
    }
  }

  async #answer(turn: Turn): Promise<void> {
    this.#current = { turnId: turn.id, cancel: new AbortController() };
    const stopTimer = this.#desk.services.metrics.turnSeconds.startTimer();
    try {
      await answerTurn(this.#desk, this.#approvals, turn, this.#current.cancel.signal);
    } catch (error) {
      this.#desk.services.report(error);
      apologise(this.#desk, turn, error);
    } finally {
      stopTimer();
      this.#current = undefined;
      this.#lookAgain = true;
    }
  }
}
