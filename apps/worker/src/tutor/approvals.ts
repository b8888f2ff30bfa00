import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { ApprovalAnswer } from "@shellyard/agent";
import { answerApproval, findApproval } from "@shellyard/db";
import type { EventData } from "@shellyard/protocol";
import type { Journal } from "../journal/journal.ts";
import type { Services } from "../services/services.ts";

type Request = Omit<EventData<"approval.requested">, "approvalId" | "expiresAt">;

/** Puts the gate's questions to the student. The answer is whatever Postgres says that it is. */
export class Approvals {
  readonly #services: Services;
  readonly #journal: Journal;
  readonly #bell = new EventEmitter<{ ring: [] }>();

  constructor(services: Services, journal: Journal) {
    this.#services = services;
    this.#journal = journal;
  }

  /**
   * Makes a waiting `ask` read Postgres again. The worker calls this every round, so expiry needs
   * no timer.
   */
  nudge(): void {
    this.#bell.emit("ring");
  }

  async ask(request: Request, signal: AbortSignal): Promise<ApprovalAnswer> {
    const { db, settings } = this.#services;
    const { lease } = this.#journal;
    const approvalId = randomUUID();
    const deadline = Date.now() + settings.SHELLYARD_APPROVAL_SECONDS * 1_000;
    const expiresAt = new Date(deadline).toISOString();
    await this.#journal.record({
      type: "approval.requested",
      data: { ...request, approvalId, expiresAt },
    });

    for (;;) {
      const rung = once(this.#bell, "ring", { signal }).catch(() => {});
      if (signal.aborted || Date.now() >= deadline) {
        // Past the deadline, this is recorded as expired.
        await this.#journal.write(
          async () => void (await answerApproval(db, lease, approvalId, "cancelled")),
        );
      }
      const answer = (await findApproval(db, lease.sessionId, approvalId))?.answer;
      if (answer) return answer === "cancelled" ? "declined" : answer;
      await rung;
    }
  }
}
