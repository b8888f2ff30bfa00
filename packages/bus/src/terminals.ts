import { randomUUID } from "node:crypto";
import type { Channels, Unsubscribe } from "./channels.ts";

/** Acks are gathered up to this many bytes, so that an echoed key costs no second message. */
const ACK_BYTES = 32 * 1024;

/** From one viewer of a terminal to the worker that has it. */
export type ViewerMessage = { sessionId: string; viewerId: string } & ViewerAction;

type ViewerAction =
  /** With no `terminal`, the viewer is shown whichever is current. */
  | { type: "attach"; readOnly: boolean; terminal?: number | undefined }
  | { type: "focus" }
  | { type: "input"; bytes: Uint8Array }
  | { type: "resize"; cols: number; rows: number }
  | { type: "ack"; bytes: number }
  | { type: "detach" };

/** `offset` counts the bytes sent to this viewer before these, which shows up a lost message. */
export type ScreenMessage =
  | { type: "output"; offset: number; bytes: Uint8Array }
  | { type: "closed" }
  /** The session has no such terminal, or has it no longer. */
  | { type: "gone" };

export interface ViewRequest {
  sessionId: string;
  readOnly: boolean;
  terminal?: number | undefined;
  /** The first output draws the whole screen, as does any after the viewer fell behind. */
  onOutput(bytes: Uint8Array): void;
  /** The view is over, whatever the cause. If the session is ready, open another. */
  onLost(): void;
  /** The terminal is closed, so there is nothing to view again. */
  onGone?(): void;
}

export interface TerminalView {
  write(bytes: Uint8Array): void;
  resize(cols: number, rows: number): void;
  focus(): void;
  /** Says that output has been delivered. A viewer that stops acking stops getting output. */
  ack(bytes: number): void;
  close(): void;
}

/** Terminal bytes between the API and the workers. They touch neither the queue nor Postgres. */
export class Terminals {
  readonly #channels: Channels;

  constructor(channels: Channels) {
    this.#channels = channels;
  }

  async view(worker: string, request: ViewRequest): Promise<TerminalView> {
    const address = { sessionId: request.sessionId, viewerId: randomUUID() };
    let open = true;
    let received = 0;
    let unacked = 0;

    const send = (action: ViewerAction): void => {
      if (!open) return;
      void this.#channels
        .publish<ViewerMessage>(`terminals:${worker}`, { ...address, ...action })
        .then((isDelivered) => isDelivered || lose());
    };
    const close = (): void => {
      send({ type: "detach" });
      open = false;
      unsubscribe();
      ignoreGaps();
    };
    const lose = (): void => {
      if (!open) return;
      close();
      request.onLost();
    };
    const unsubscribe = await this.#channels.subscribe<ScreenMessage>(
      `viewer:${address.viewerId}`,
      (message) => {
        if (message.type === "gone") request.onGone?.();
        if (message.type !== "output" || message.offset !== received) return lose();
        received += message.bytes.length;
        request.onOutput(message.bytes);
      },
    );
    // The worker drops a viewer that it cannot reach, and has no way to say so.
    const ignoreGaps = this.#channels.onGap(lose);

    send({ type: "attach", readOnly: request.readOnly, terminal: request.terminal });
    return {
      write: (bytes) => send({ type: "input", bytes }),
      resize: (cols, rows) => send({ type: "resize", cols, rows }),
      focus: () => send({ type: "focus" }),
      ack: (bytes) => {
        unacked += bytes;
        if (unacked < ACK_BYTES) return;
        send({ type: "ack", bytes: unacked });
        unacked = 0;
      },
      close,
    };
  }

  serve(worker: string, handle: (message: ViewerMessage) => void): Promise<Unsubscribe> {
    return this.#channels.subscribe(`terminals:${worker}`, handle);
  }

  /** Resolves to whether the viewer is still there. */
  send(viewerId: string, message: ScreenMessage): Promise<boolean> {
    return this.#channels.publish(`viewer:${viewerId}`, message);
  }
}
