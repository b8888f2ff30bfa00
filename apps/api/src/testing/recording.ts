import { randomUUID } from "node:crypto";
import { type Db, findSession, saveFrames } from "@shellyard/db";

/** Two recordings that began in one millisecond would be listed in the order of their random ids. */
let lastStart = 0;

/** A recording of a session, with a chunk for each frame. Returns its id. */
export async function addRecording(
  db: Db,
  sessionId: string,
  frames: unknown[] = [[0, "o", "$ "]],
): Promise<string> {
  const session = await findSession(db, sessionId);
  if (!session) throw new Error("There is no such session.");
  const { courseId, userId } = session;
  const owner = { id: randomUUID(), courseId, userId, sessionId, terminal: 1 };
  lastStart = Math.max(Date.now(), lastStart + 1);
  const times = { startedAt: new Date(lastStart), endedAt: new Date(lastStart) };
  const recording = { ...owner, ...times, cols: 80, rows: 24, commands: 0, truncated: false };
  for (const [number, frame] of frames.entries()) {
    await saveFrames(db, recording, { number, frames: `${JSON.stringify(frame)}\n` });
  }
  return recording.id;
}
