import { randomUUID } from "node:crypto";
import type { Bus, Call, ViewerMessage } from "@shellyard/bus";
import {
  appendEvent,
  claimNextSession,
  type Db,
  findSession,
  markReady,
  registerWorker,
  releaseSession,
} from "@shellyard/db";
import type { CallName, EventData, NewEvent, SessionEvent } from "@shellyard/protocol";

const NAME = "stand-in";

const ANSWERS: Record<CallName, unknown> = {
  listFiles: [{ name: "notes.txt", kind: "file", size: 5 }],
  readFile: Buffer.from("hello"),
  writeFile: null,
  makeDirectory: null,
  moveFile: null,
  removeFile: null,
  saveFolder: { path: ".", leftOut: [] },
  undo: { command: "rm notes.txt", paths: ["notes.txt"] },
  redo: { command: "rm notes.txt", paths: ["notes.txt"] },
  unsaved: { paths: ["/tmp/draft.txt"] },
  openTerminal: { number: 2, cwd: "/tmp", current: true },
  closeTerminal: null,
  reset: null,
  check: { passed: false, score: 0, checks: [] },
  saveWork: { live: { cwd: "/", processes: [] } },
  putAtPrompt: { placed: true },
  explain: { text: "It lists files." },
};

/**
 * The far end of Postgres and the bus, moved a step at a time, so that a test can hold a session in
 * any state and lose any message. The tests in e2e/ run the API against the real worker.
 */
export class StandInWorker {
  readonly calls: Call[] = [];
  readonly #viewerMessages: ViewerMessage[] = [];
  /** Replace it to fail a call, or to answer differently. */
  answer = async (call: Call): Promise<unknown> => ANSWERS[call.name];
  /** The sessions whose terminals it will not show. */
  readonly closing = new Set<string>();
  readonly #db: Db;
  readonly #bus: Bus;
  readonly #viewers = new Map<string, { sessionId: string; offset: number }>();

  private constructor(db: Db, bus: Bus) {
    this.#db = db;
    this.#bus = bus;
  }

  static async start(db: Db, bus: Bus): Promise<StandInWorker> {
    const worker = new StandInWorker(db, bus);
    const state = { name: NAME, life: randomUUID(), capacity: 10, draining: false, landlock: true };
    await registerWorker(db, state, 3_600);
    await bus.calls.serve(NAME, (call) => {
      worker.calls.push(call);
      return worker.answer(call);
    });
    await bus.terminals.serve(NAME, (message) => worker.#receive(message));
    return worker;
  }

  /** Makes every queued session ready. */
  async serveQueue(): Promise<void> {
    const lease = await claimNextSession(this.#db, NAME);
    if (!lease) return;
    this.closing.delete(lease.sessionId);
    await markReady(this.#db, lease, randomUUID());
    this.#bus.news.publish(lease.sessionId, { kind: "logged" });
    return this.serveQueue();
  }

  async release(
    sessionId: string,
    state: "queued" | "suspended" | "ended",
    reason?: string,
  ): Promise<void> {
    const epoch = (await findSession(this.#db, sessionId))?.epoch ?? 0;
    await releaseSession(this.#db, { sessionId, epoch }, state, reason);
    this.#bus.news.publish(sessionId, { kind: "logged" });
  }

  /** Appends an event, and tells nobody. */
  log(sessionId: string, event: NewEvent): Promise<SessionEvent> {
    return appendEvent(this.#db, { sessionId }, event);
  }

  /** Logs a decision to ask, and the request for approval that follows. */
  async askApproval(
    sessionId: string,
    { command = "mkdir notes", seconds = 600 } = {},
  ): Promise<EventData<"approval.requested">> {
    const { turnId, commandId } = await this.decide(sessionId, { command, decision: "ask" });
    const expiresAt = new Date(Date.now() + seconds * 1_000).toISOString();
    const preview = { changes: [], more: 0 };
    const data = { turnId, commandId, approvalId: randomUUID(), command, preview, expiresAt };
    await this.log(sessionId, { type: "approval.requested", data });
    return data;
  }

  async decide(
    sessionId: string,
    given: Pick<EventData<"policy.decision">, "command" | "decision"> & { rule?: string },
  ): Promise<EventData<"policy.decision">> {
    const ids = { turnId: randomUUID(), commandId: randomUUID() };
    const data = { ...ids, cwd: "/", rule: "a-rule", reason: "Why.", policyVersion: "1", ...given };
    await this.log(sessionId, { type: "policy.decision", data });
    return data;
  }

  /** What the viewers of a session's terminal have sent. */
  heard(sessionId: string, type: ViewerMessage["type"]): ViewerMessage[] {
    return this.#viewerMessages.filter((m) => m.sessionId === sessionId && m.type === type);
  }

  /** Sends output to a session's viewers. With `lost`, it is counted and never arrives. */
  print(sessionId: string, text: string, { lost = false } = {}): void {
    for (const [id, viewer] of this.#viewers) {
      if (viewer.sessionId === sessionId) this.#show(id, Buffer.from(text), lost);
    }
  }

  /** A terminal that greets each viewer with a prompt, and echoes what is typed. */
  #receive(message: ViewerMessage): void {
    this.#viewerMessages.push(message);
    const { sessionId, viewerId } = message;
    if (this.closing.has(sessionId)) {
      void this.#bus.terminals.send(viewerId, { type: "closed" });
    } else if (message.type === "attach") {
      this.#viewers.set(viewerId, { sessionId, offset: 0 });
      this.#show(viewerId, Buffer.from("$ "));
    } else if (message.type === "input") {
      this.#show(viewerId, message.bytes);
    } else if (message.type === "detach") {
      this.#viewers.delete(viewerId);
    }
  }

  #show(viewerId: string, bytes: Uint8Array, lost = false): void {
    const viewer = this.#viewers.get(viewerId);
    if (!viewer) return;
    const { offset } = viewer;
    viewer.offset += bytes.length;
    if (!lost) void this.#bus.terminals.send(viewerId, { type: "output", offset, bytes });
  }
}
