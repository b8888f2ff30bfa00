import type { TerminalView } from "@shellyard/bus";
import type { Viewer, ViewerStanding } from "@shellyard/db";
import { LIMITS, TERMINAL_CLOSED } from "@shellyard/protocol";
import type { WebSocket } from "ws";
import type { Lab } from "../../shared/lab/lab.ts";
import { mayChangeState, reread } from "../../shared/sessions/waiting.ts";
import { wake } from "../../shared/sessions/worker.ts";
import { TerminalClient } from "./client.ts";

/** The waits before opening a lost view again. After these, each review of viewers tries once. */
const RETRY_MS = [0, 100, 400];
const MESSAGE_TOO_BIG = 1009;
const SERVICE_RESTART = 1012;

type SessionRow = ViewerStanding["session"];

/** One view of the terminal, on one sandbox of one worker. */
interface Attachment {
  sandbox: string;
  view?: TerminalView;
  /** Whether the worker has answered, which shows that input will not be lost. */
  answered: boolean;
  /** How far the client's output has been acked. It starts past that of earlier views. */
  acked: number;
}

interface BridgeOptions {
  readOnly?: boolean;
  /** Without a number, whichever terminal the student is using. */
  terminal: number | undefined;
}

/** Joins a WebSocket to a session's terminal, and keeps it joined as the sandbox moves. */
export class TerminalBridge {
  readonly #lab: Lab;
  readonly #socket: WebSocket;
  readonly #viewer: Viewer & { userId: string };
  /** A watcher, whose keys and window change nothing, and who wakes no session. */
  readonly #readOnly: boolean;
  readonly #terminal: number | undefined;
  readonly #client: TerminalClient;
  #attachment: Attachment | undefined;
  #size: [cols: number, rows: number] | undefined;
  #earlyInput: Uint8Array[] = [];
  #earlyBytes = 0;
  #lastSeq = 0;
  #lossesInARow = 0;
  /** The session looked ready, but has yet to answer: its worker may be suspending it. */
  #arriving = false;

  constructor(
    lab: Lab,
    socket: WebSocket,
    viewer: Viewer & { userId: string },
    { readOnly = false, terminal }: BridgeOptions,
  ) {
    this.#lab = lab;
    this.#socket = socket;
    this.#viewer = viewer;
    this.#readOnly = readOnly;
    this.#terminal = terminal;
    this.#client = new TerminalClient(socket, {
      onInput: (bytes) => this.#write(bytes),
      onResize: (cols, rows) => {
        if (readOnly) return;
        this.#size = [cols, rows];
        this.#attachment?.view?.resize(cols, rows);
      },
      onFocus: () => this.#attachment?.view?.focus(),
      onDelivered: () => this.#ack(),
    });
  }

  /** Resolves when the socket has closed. */
  async run(session: SessionRow): Promise<void> {
    const closed = new Promise((resolve) => this.#socket.once("close", resolve));
    const leave = this.#lab.viewers.add({
      ...this.#viewer,
      kind: "terminal",
      onReview: (current) => this.#follow(current),
      onEnd: (cause) =>
        this.#close(cause === "shutdown" ? SERVICE_RESTART : TERMINAL_CLOSED.forbidden, cause),
    });
    this.#arriving = session.state === "ready" && !this.#readOnly;
    this.#follow(session);
    const unsubscribe = await this.#lab.bus.news.subscribe(this.#viewer.sessionId, (news) => {
      if (mayChangeState(news)) this.#refresh();
    });
    // It may have become ready before the subscription began.
    if (!this.#attachment) this.#refresh();

    await closed;
    this.#detach();
    unsubscribe();
    leave();
  }

  get #open(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #refresh(): void {
    if (this.#open) this.#read().catch(this.#lab.report);
  }

  async #read(): Promise<void> {
    const session = await reread(this.#lab, { id: this.#viewer.sessionId });
    if (!this.#arriving || session.state !== "suspended") return this.#follow(session);
    const woken = await wake(this.#lab, session);
    this.#arriving = false;
    this.#follow(woken);
  }

  /** Attaches or detaches to match the session's state. States can arrive out of order. */
  #follow({ state, worker, epoch, containerId, lastSeq }: SessionRow): void {
    if (!this.#open || lastSeq < this.#lastSeq) return;
    this.#lastSeq = lastSeq;
    if (state === "ready" && worker) {
      const sandbox = `${epoch} ${containerId}`;
      if (sandbox !== this.#attachment?.sandbox) void this.#attach(worker, sandbox);
    } else if (state === "suspended" && this.#arriving) {
      this.#refresh();
    } else if (state === "suspended" || state === "ended") {
      this.#close(TERMINAL_CLOSED[state], state);
    } else {
      this.#arriving = false;
      this.#detach();
    }
  }

  async #attach(worker: string, sandbox: string): Promise<void> {
    this.#detach();
    const attachment: Attachment = { sandbox, answered: false, acked: this.#client.sent };
    this.#attachment = attachment;
    const view = await this.#lab.bus.terminals.view(worker, {
      sessionId: this.#viewer.sessionId,
      readOnly: this.#readOnly,
      terminal: this.#terminal,
      onGone: () => {
        if (this.#attachment === attachment) this.#close(TERMINAL_CLOSED.closed, "closed");
      },
      onOutput: (bytes) => {
        if (this.#attachment !== attachment) return;
        this.#client.send(bytes);
        attachment.answered = true;
        this.#lossesInARow = 0;
        this.#arriving = false;
        this.#flushInput();
      },
      onLost: () => {
        if (this.#attachment !== attachment) return;
        this.#attachment = undefined;
        const wait = RETRY_MS[this.#lossesInARow++];
        if (wait !== undefined) setTimeout(() => this.#refresh(), wait);
      },
    });
    if (this.#attachment !== attachment) return view.close();
    attachment.view = view;
    if (this.#size) view.resize(...this.#size);
  }

  #detach(): void {
    this.#attachment?.view?.close();
    this.#attachment = undefined;
  }

  #close(code: number, reason: string): void {
    this.#detach();
    this.#socket.close(code, reason);
  }

  #write(bytes: Uint8Array): void {
    if (!this.#open || this.#readOnly) return;
    this.#earlyInput.push(bytes);
    this.#earlyBytes += bytes.length;
    this.#flushInput();
    if (this.#earlyBytes > LIMITS.terminalFrameBytes) {
      this.#close(MESSAGE_TOO_BIG, "Too much was typed before the terminal was ready.");
    }
  }

  #flushInput(): void {
    const view = this.#attachment?.answered && this.#attachment.view;
    if (!view) return;
    for (const bytes of this.#earlyInput.splice(0)) view.write(bytes);
    this.#earlyBytes = 0;
  }

  #ack(): void {
    const attachment = this.#attachment;
    const { delivered } = this.#client;
    if (!attachment?.view || delivered <= attachment.acked) return;
    attachment.view.ack(delivered - attachment.acked);
    attachment.acked = delivered;
  }
}
