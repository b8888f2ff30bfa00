import type { SessionEvent, SessionView } from "@shellyard/protocol";
import { type Lab, read } from "../api/client.ts";

const RECALLED_EVENTS = 500;

interface Recalled {
  /** The student's messages, the latest first, wherever they were typed. */
  messages: string[];
  /** Where to follow the log from: its end, or the start of a turn that is still open. */
  after: number;
}

/** What a chat that joins a session needs from its past. */
export async function recall({ api }: Lab, { id, lastSeq }: SessionView): Promise<Recalled> {
  const query = { after: Math.max(0, lastSeq - RECALLED_EVENTS) };
  const page = await read<unknown>(api.sessions[":id"].events.$get({ param: { id }, query }));
  // The route's type does not tie each event's `data` to its `type`.
  const { items } = page as { items: SessionEvent[] };
  const ended = new Set(
    items.flatMap(({ type, data }) => (type === "turn.ended" ? data.turnId : [])),
  );
  const sent = items.filter((event) => event.type === "student.message");
  const open = sent.find(({ data }) => !ended.has(data.turnId));
  return {
    messages: [...new Set(sent.map(({ data }) => data.text).reverse())],
    after: Math.min(lastSeq, open ? open.seq - 1 : lastSeq),
  };
}
