import type { Channel } from "../channel/channel.ts";
import { SandboxError } from "../shared/errors.ts";

export type TerminalChannel = Pick<Channel, "isOpen" | "request" | "notify">;

/**
 * The channel, with all that is sent addressed to one terminal. Nothing is sent once `closed`
 * aborts, since the next terminal to open may get the same number.
 */
export function terminalChannel(
  channel: Channel,
  terminal: number,
  closed: AbortSignal,
): TerminalChannel {
  return {
    get isOpen() {
      return channel.isOpen && !closed.aborted;
    },
    async request(op, args, options) {
      if (closed.aborted) throw new SandboxError("not-found", `Terminal ${terminal} is closed.`);
      return channel.request(op, { ...args, terminal }, options);
    },
    notify(op, args, body) {
      if (!closed.aborted) channel.notify(op, { ...args, terminal }, body);
    },
  };
}
