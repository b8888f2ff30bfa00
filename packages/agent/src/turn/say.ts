import { type EventData, storable } from "@shellyard/protocol";
import type { Turn } from "./turn.ts";

/** Records a message of the tutor's. */
export function say(
  turn: Turn,
  message: Omit<EventData<"tutor.message">, "turnId">,
): Promise<unknown> {
  const data = { turnId: turn.turnId, ...message, text: storable(message.text) };
  return turn.record({ type: "tutor.message", data });
}

/** Records something that the student should know, and that is no part of the answer. */
export function notify(turn: Turn, kind: string, text: string): Promise<unknown> {
  return turn.record({ type: "session.notice", data: { turnId: turn.turnId, kind, text } });
}
