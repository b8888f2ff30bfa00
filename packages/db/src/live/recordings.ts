import type { Page, RecordingQuery, RecordingView } from "@shellyard/protocol";
import { and, asc, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { Student } from "../people/courses/student.ts";
import type { Db } from "../postgres/connection.ts";
import { toPage, when } from "../postgres/lists.ts";
import { given, prepared } from "../postgres/prepared.ts";
import { heldByGiven, holder, LeaseLost, type Writer } from "../sandboxes/sessions/log.ts";
import { users } from "../schema/accounts.ts";
import { recordingChunks, recordings } from "../schema/live.ts";
import { sessions } from "../schema/sessions.ts";
import { workspaces } from "../schema/workspaces.ts";

export type Recording = typeof recordings.$inferSelect;

const CHUNKS_A_READ = 200;
/** Players shorten a longer pause to this. */
const IDLE_SECONDS = 2;

const upsertFrames = prepared((db) => {
  const held = db
    .$with("held")
    .as(db.select({ id: sessions.id }).from(sessions).where(heldByGiven).for("no key update"));
  const recording = db.$with("recording", {}).as(sql`
    insert into ${recordings} (session_id, id, course_id, user_id, terminal, cols, rows, commands, truncated, started_at, ended_at)
    select id, ${given("id")}, ${given("courseId")}, ${given("userId")}, ${given("terminal")},
      ${given("cols")}, ${given("rows")}, ${given("commands")}, ${given("truncated")},
      ${given("startedAt")}::text::timestamptz, ${given("endedAt")}::text::timestamptz
    from held
    on conflict (id) do update
      set commands = excluded.commands, truncated = excluded.truncated, ended_at = excluded.ended_at
    returning id`);
  const chunk = db.$with("chunk", {}).as(sql`
    insert into ${recordingChunks} (recording_id, number, frames)
    select id, ${given("number")}, ${given("frames")} from recording
    on conflict (recording_id, number) do update set frames = excluded.frames`);
  return db.with(held, recording, chunk).select().from(held);
});

/** Adds frames to a recording. A second try at one chunk takes the place of the first. */
export async function saveFrames(
  db: Db,
  recording: Recording,
  chunk: { number: number; frames: string },
  writer: Writer = { sessionId: recording.sessionId },
): Promise<void> {
  const [startedAt, endedAt] = [recording.startedAt.toISOString(), recording.endedAt.toISOString()];
  const values = { ...recording, ...chunk, ...holder(writer), startedAt, endedAt };
  if ((await upsertFrames(db, values)).length === 0) throw new LeaseLost(writer.sessionId);
}

/** A student's recordings, newest first. */
export async function listRecordings(
  db: Db,
  { courseId, userId }: Student,
  { sessionId, cursor, limit }: RecordingQuery,
): Promise<Page<RecordingView>> {
  const older = when(cursor?.split("_"), ([ms, id]) => {
    const at = new Date(Number(ms)).toISOString();
    return sql`(${recordings.startedAt}, ${recordings.id}) < (${at}, ${id})`;
  });
  const theirs = and(
    eq(recordings.userId, userId),
    eq(recordings.courseId, courseId),
    when(sessionId, (id) => eq(recordings.sessionId, id)),
    older,
  );
  const views = await readViews(db, theirs, limit + 1);
  return toPage(views, limit, ({ startedAt, id }) => `${Date.parse(startedAt)}_${id}`);
}

export async function findRecording(
  db: Db,
  courseId: string,
  id: string,
): Promise<RecordingView | undefined> {
  const [view] = await readViews(db, and(eq(recordings.id, id), eq(recordings.courseId, courseId)));
  return view;
}

/** A recording as an asciicast of version 2, piece by piece. */
export async function* asciicast(db: Db, recording: RecordingView): AsyncGenerator<string> {
  const header = {
    version: 2,
    width: recording.cols,
    height: recording.rows,
    timestamp: Math.floor(Date.parse(recording.startedAt) / 1_000),
    idle_time_limit: IDLE_SECONDS,
    env: { SHELL: "/bin/bash", TERM: "xterm-256color" },
  };
  yield `${JSON.stringify(header)}\n`;
  for (let after = -1; ; ) {
    const chunks = await db
      .select()
      .from(recordingChunks)
      .where(and(eq(recordingChunks.recordingId, recording.id), gt(recordingChunks.number, after)))
      .orderBy(asc(recordingChunks.number))
      .limit(CHUNKS_A_READ);
    const last = chunks.at(-1);
    if (!last) return;
    yield chunks.map(({ frames }) => frames).join("");
    after = last.number;
  }
}

async function readViews(db: Db, condition: SQL | undefined, limit = 1): Promise<RecordingView[]> {
  const rows = await db
    .select({
      recording: recordings,
      student: users.login,
      studentName: users.name,
      exercise: workspaces.exercise,
    })
    .from(recordings)
    .innerJoin(users, eq(users.id, recordings.userId))
    .innerJoin(sessions, eq(sessions.id, recordings.sessionId))
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .where(condition)
    .orderBy(desc(recordings.startedAt), desc(recordings.id))
    .limit(limit);
  return rows.map(({ recording: { courseId, userId, startedAt, endedAt, ...own }, ...joined }) => ({
    ...own,
    ...joined,
    startedAt: startedAt.toISOString(),
    endedAt: endedAt.toISOString(),
  }));
}
