import type {
  EventType,
  NewEvent,
  Page,
  StoryItem,
  StoryQuery,
  StoryTopic,
} from "@shellyard/protocol";
import { and, eq, exists, or, type SQL, sql } from "drizzle-orm";
import { normalLogin } from "../../people/accounts/users.ts";
import type { Student } from "../../people/courses/student.ts";
import type { Db } from "../../postgres/connection.ts";
import { toPage } from "../../postgres/lists.ts";
import { users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { sessions } from "../../schema/sessions.ts";
import { toSequel } from "./sequel.ts";

const CHAT: EventType[] = ["student.message", "tutor.message", "staff.message", "hand.raised"];
const CHECKS: EventType[] = ["check.result", "answer.submitted", "hint.shown"];
const TUTOR: EventType[] = [
  "policy.decision",
  "change.undone",
  "change.redone",
  "monitor.intervention",
];
const SESSION: EventType[] = ["session.state", "session.notice", "staff.action"];

/** The events that begin an item. All that follows from a decision is part of that item. */
const TYPES: Record<StoryTopic, EventType[]> = {
  all: ["command.finished", ...TUTOR, ...CHAT, ...CHECKS, ...SESSION],
  files: ["change.recorded"],
  tutor: TUTOR,
  typed: ["command.finished"],
  chat: CHAT,
  checks: CHECKS,
};

const OUTPUT_CHARS = 4_000;

type Found = Pick<StoryItem, "sessionId" | "exercise" | "recordingId"> & {
  cursor: string;
  event: NewEvent & { seq: number };
  ms: number;
  request: string | null;
  undone: boolean;
  followers: NewEvent[] | null;
};

/** Someone who is in a course, or has worked in it. */
export async function findStudent(
  db: Db,
  courseId: string,
  login: string,
): Promise<Student | undefined> {
  const among = (table: typeof memberships | typeof sessions): SQL =>
    exists(
      db
        .select({ userId: table.userId })
        .from(table)
        .where(and(eq(table.courseId, courseId), eq(table.userId, users.id))),
    );
  const [user] = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.login, normalLogin(login)), or(among(memberships), among(sessions))));
  return user && { courseId, userId: user.id };
}

/** What happened in all of a student's sessions, newest first. */
export async function listStory(
  db: Db,
  student: Student,
  query: StoryQuery,
): Promise<Page<StoryItem>> {
  const found = await db.execute<Found>(sql`
    select concat_ws('_', round(date_part('epoch', page.at) * 1000)::bigint,
        page.session_id, page.seq) as cursor,
      page.session_id as "sessionId", round(date_part('epoch', item.at) * 1000) as ms,
      json_build_object('seq', item.seq, 'type', item.type, 'data', item.data) as event,
      (
        select exercise from sessions join workspaces on workspaces.id = workspace_id
        where sessions.id = page.session_id
      ) as exercise,
      case when item.type = 'command.finished' then (
        select id from recordings where session_id = page.session_id and started_at <= item.at
          and terminal = coalesce((item.data ->> 'terminal')::integer, 1)
          and ended_at > item.at - interval '1 minute'
        order by started_at desc limit 1
      ) end as "recordingId",
      case when item.type = 'policy.decision' then (
        select text from turns where id = (item.data ->> 'turnId')::uuid
      ) end as request,
      item.type = 'policy.decision' and coalesce((
        select outcome = 'undone' from (
          select seq, outcome from audit
          where command_id = (item.data ->> 'commandId')::uuid and kind = 'undo' offset 0
        ) undos order by seq desc limit 1
      ), false) as undone,
      case when item.type = 'policy.decision' then (${FOLLOWERS}) end as followers
    from (${beginnings(student, query)}) page
    cross join lateral (
      -- A change is told from the decision that allowed it.
      select * from events where session_id = page.session_id and seq <= page.seq
        and (page.type <> 'change.recorded' or type = 'policy.decision')
      order by seq desc limit 1
    ) item
    order by page.at desc, page.session_id desc, page.seq desc`);
  const { items, nextCursor } = toPage([...found], query.limit, (row) => row.cursor);
  return { items: items.map(toItem), nextCursor };
}

/** The tutor does one thing at a time, so all that it logs until its next step is of this one. */
const FOLLOWERS = sql`
  select json_agg(json_build_object('type', type, 'data', case when data ? 'output'
    then data || jsonb_build_object('output', left(data ->> 'output', ${OUTPUT_CHARS}))
    else data end) order by seq)
  from events where session_id = page.session_id and seq > item.seq and seq < coalesce((
    select seq from events where session_id = page.session_id and seq > item.seq
      and (type = 'policy.decision'
        or type = 'turn.ended' and data ->> 'turnId' = item.data ->> 'turnId'
          -- The change of a turn that was cut off is recorded after the turn's end.
          and data ->> 'outcome' <> 'interrupted')
    order by seq limit 1
  ), 2147483647)
  and (type = 'approval.answered' or data ->> 'commandId' = item.data ->> 'commandId')`;

function beginnings({ courseId, userId }: Student, { topic, cursor, limit }: StoryQuery): SQL {
  return sql`
    select session_id, seq, type, at from events
    where user_id = ${userId} and course_id = ${courseId} and ${before(cursor)}
      and type in ${TYPES[topic]}
      and case type
        when 'command.finished' then data ->> 'actor' = 'student'
        when 'session.state' then data ->> 'state' not in ('queued', 'starting')
        else true end
    order by at desc, session_id desc, seq desc limit ${limit + 1}`;
}

function before(cursor: string | undefined): SQL {
  if (!cursor) return sql`true`;
  const [ms, sessionId, seq = 0] = cursor.split("_");
  return sql`(at, session_id, seq) < (${new Date(Number(ms)).toISOString()}, ${sessionId}, ${seq})`;
}

function toItem({ event, ms, request, undone, followers, ...found }: Found): StoryItem {
  return {
    sessionId: found.sessionId,
    exercise: found.exercise,
    event: { ...event, at: new Date(ms).toISOString() },
    sequel: event.type === "policy.decision" ? toSequel(request, undone, followers ?? []) : null,
    recordingId: found.recordingId,
  };
}
