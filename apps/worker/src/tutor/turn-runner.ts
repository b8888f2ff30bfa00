import { claimTurn, openTurns, type Turn } from "@shellyard/db";
import type { SessionContext } from "../session-context/session-context.ts";
import { answerTurn, recordFailedTurn } from "./answer-turn.ts";
import { Approvals } from "./approvals.ts";

/** Answers a session's messages one at a time. It holds no job while it waits for anything. */
export class TurnRunner {
  readonly #context: SessionContext;
  readonly #approvals: Approvals;
  #current: { turnId: string; cancel: AbortController } | undefined;
  #working: Promise<void> | undefined;
  #lookAgain = false;
  #stopped = false;

  constructor(context: SessionContext) {
    this.#context = context;
    this.#approvals = new Approvals(context.services, context.journal);
  }

  get busy(): boolean {
    return this.#working !== undefined;
  }

  /** Acts on whatever Postgres holds for the tutor: a message, an answer or a cancellation. */
  async attend(): Promise<void> {
    const { services, session } = this.#context;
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
    const { services, journal } = this.#context;
    let brokeOff = false;
    while (this.#lookAgain && !this.#stopped) {
      this.#lookAgain = false;
      // Through the journal, so that the tutor sees the commands typed before the message.
      const turn = await journal.inOrder(() => claimTurn(services.db, journal.lease));
      // The claim has also closed any turn that broke off.
      if (brokeOff) services.bus.news.publish(journal.lease.sessionId, { kind: "logged" });
      brokeOff = turn !== undefined && !this.#stopped && !(await this.#answer(turn));
    }
  }

  /** Resolves with whether the end of the turn was recorded. */
  async #answer(turn: Turn): Promise<boolean> {
    this.#current = { turnId: turn.id, cancel: new AbortController() };
    const stopTimer = this.#context.services.metrics.turnSeconds.startTimer();
    try {
      await answerTurn(this.#context, this.#approvals, turn, this.#current.cancel.signal);
      return true;
    } catch (error) {
      this.#context.services.report(error);
      recordFailedTurn(this.#context, turn, error);
      return false;
    } finally {
      stopTimer();
      this.#current = undefined;
      this.#lookAgain = true;
    }
  }
}
