import {
  type Db,
  reviewViewers,
  runningExams,
  type Viewer,
  type ViewerStanding,
} from "@shellyard/db";
import { LabError, LIMITS, type RunningExam } from "@shellyard/protocol";
import { blockingExam, mayReadSession } from "@shellyard/rules";
import { RateLimitError } from "../limits/rate-limit-error.ts";

const REVIEW_MS = 2_000;

/** An event stream or a terminal that someone has open on a session. */
export interface Connection extends Viewer {
  kind: "events" | "terminal";
  userId: string;
  /** The session as Postgres has it now, which makes up for any news that Redis lost. */
  onReview(session: ViewerStanding["session"]): void;
  onEnd(cause: "forbidden" | "shutdown"): void;
}

/**
 * This process's open connections. A guard runs only when one opens, so all are reviewed every few
 * seconds, together. Those whose login or role has gone are ended, and those that an exam shuts.
 */
export class Viewers {
  readonly #open = new Set<Connection>();
  readonly #db: Db;
  readonly #closing: AbortSignal;
  readonly #report: (error: unknown) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(db: Db, closing: AbortSignal, report: (error: unknown) => void) {
    this.#db = db;
    this.#closing = closing;
    this.#report = report;
    this.#schedule();
    closing.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      for (const connection of this.#open) this.#end(connection, "shutdown");
    });
  }

  /** Throws unless the user may open another connection. */
  admit(userId: string): void {
    if (this.#closing.aborted) throw restarting();
    const open = this.count((connection) => connection.userId === userId);
    if (open < LIMITS.streamsAtOnce) return;
    throw new RateLimitError(`You have ${open} connections open. Close some tabs.`, 5);
  }

  /** Reviews a connection until the returned function is called. */
  add(connection: Connection): () => void {
    this.#open.add(connection);
    return () => void this.#open.delete(connection);
  }

  count(matches: (connection: Connection) => boolean): number {
    return this.#open.values().filter(matches).toArray().length;
  }

  /** Call it after removing access, to close this process's connections at once. Never rejects. */
  async review(): Promise<void> {
    const connections = [...this.#open];
    if (connections.length === 0) return;
    try {
      const [standings, exams] = await Promise.all([
        reviewViewers(this.#db, connections),
        runningExams(this.#db, [...new Set(connections.map(({ userId }) => userId))]),
      ]);
      const examsByUser = Map.groupBy(exams, ({ userId }) => userId);
      for (const [place, connection] of connections.entries()) {
        const standing = standings[place];
        const { userId } = connection;
        if (!standing || !mayKeepOpen(standing, userId, examsByUser.get(userId) ?? [])) {
          this.#end(connection, "forbidden");
        } else if (this.#open.has(connection)) {
          connection.onReview(standing.session);
        }
      }
    } catch (error) {
      this.#report(error);
    }
  }

  #schedule(): void {
    if (this.#closing.aborted) return;
    this.#timer = setTimeout(() => this.review().then(() => this.#schedule()), REVIEW_MS);
  }

  #end(connection: Connection, cause: "forbidden" | "shutdown"): void {
    if (this.#open.delete(connection)) connection.onEnd(cause);
  }
}

function mayKeepOpen(standing: ViewerStanding, userId: string, exams: RunningExam[]): boolean {
  const { session, role, assignmentId } = standing;
  const own = session.userId === userId ? assignmentId : null;
  return mayReadSession(session, userId, role) && !blockingExam(exams, own);
}

export function restarting(): LabError {
  return new LabError("unavailable", "The lab is restarting. Try again in a moment.");
}
