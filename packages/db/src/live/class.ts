import type { ClassQuery, ClassRow, Page, SectionFilter, SessionState } from "@shellyard/protocol";
import { type SQL, sql } from "drizzle-orm";
import { bySurname, inSection } from "../people/accounts/people-lists.ts";
import { NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { toPage } from "../postgres/lists.ts";

type Found = Pick<ClassRow, "id" | "login" | "name" | "stuck" | "watchers"> & {
  cursor: string;
  sessionId: string | null;
  state: SessionState;
  activeMs: number | null;
  command: string | null;
  exitCode: number | null;
  handMs: number | null;
  handNote: string;
  slug: string | null;
  title: string | null;
  attempts: number;
  score: number | null;
  passed: boolean;
  exercisesPassed: number;
  exercises: number;
};

/**
 * A course's students, those who need help first: the stuck, the worst first; then raised hands,
 * the longest wait first; then those at work, then the rest, by surname. It reads no log.
 */
export async function listClass(
  db: Db,
  courseId: string,
  { cursor, limit, ...filter }: ClassQuery,
): Promise<Page<ClassRow>> {
  const found = await db.execute<Found>(sql`
    select page.id, login, name, stuck, command, state,
      concat_ws('_', tier, urgency, page.id) as cursor,
      session_id as "sessionId", exit_code as "exitCode", hand_note as "handNote",
      ${milliseconds(sql`active_at`)} as "activeMs",
      ${milliseconds(sql`hand_raised_at`)} as "handMs",
      workspace.exercise as slug, version.title, marks.*, progress.*,
      array(
        select distinct users.name from watches join users on users.id = watcher_id
        where watches.session_id = page.session_id and expires_at > ${NOW}
      ) as watchers
    from (
      select * from (${ranked(courseId, filter)}) ranked where ${after(cursor)}
      order by tier, urgency, surname, name, id limit ${limit + 1}
    ) page
    left join workspaces workspace on workspace.id = page.workspace_id
    left join variants variant on variant.workspace_id = page.workspace_id
    left join exercise_versions version on version.id = variant.version_id
    cross join lateral (
      select count(*)::int as attempts, max(score) as score, bool_or(passed) is true as passed
      from attempts where workspace_id = page.workspace_id
    ) marks
    cross join lateral (
      select count(*)::int as exercises, (count(*) filter (where exists (
        select from workspaces own join attempts on attempts.workspace_id = own.id
        where own.user_id = page.id and own.course_id = ${courseId} and attempts.passed
          and own.assignment_id = assigned.assignment_id and own.exercise = assigned.exercise
        offset 0 -- Keeps this a look-up, where the planner might read the whole course's attempts.
      )))::int as "exercisesPassed"
      from assigned_exercises assigned where assigned.assignment_id = workspace.assignment_id
    ) progress
    order by tier, urgency, surname, name, page.id`);
  const { items, nextCursor } = toPage([...found], limit, (row) => row.cursor);
  return { items: items.map(toRow), nextCursor };
}

/** Every student with their current session, and their place in the order. */
function ranked(courseId: string, filter: SectionFilter): SQL {
  const hand = sql`hand_raised_at is not null`;
  return sql`
    select users.id, login, users.name, ${bySurname} as surname,
      session.id as session_id, session.workspace_id,
      session.state, active_at, hand_raised_at, hand_note,
      case when session.id = presence.session_id then command end as command, exit_code,
      case when trouble.stuck then stuck_reason end as stuck,
      case when trouble.stuck and ${hand} then 0 when trouble.stuck then 1 when ${hand} then 2
        when session.state in ('queued', 'starting', 'ready') then 3 else 4 end as tier,
      case when trouble.stuck then -stuck_weight
        else coalesce(${milliseconds(sql`hand_raised_at`)}::bigint, 0) end as urgency
    from memberships member
    join users on users.id = member.user_id
    left join presences presence
      on presence.course_id = member.course_id and presence.user_id = member.user_id
    left join (
      -- No worker knows of these yet.
      select distinct on (user_id) user_id, id from sessions
      where state = 'queued' and course_id = ${courseId} order by user_id, queued_at desc
    ) waiting on waiting.user_id = member.user_id
    left join lateral (
      select id, state, workspace_id from sessions
      where id = coalesce(waiting.id, presence.session_id) limit 1
    ) session on true
    cross join lateral (
      select stuck_reason is not null and session.state = 'ready' and not exists (
        select from attempts
        where workspace_id = session.workspace_id and passed and at >= command_at offset 0
      ) as stuck offset 0
    ) trouble
    where member.course_id = ${courseId} and member.role = 'student'
      and ${inSection(filter, sql`member.user_id`) ?? sql`true`}`;
}

function after(cursor: string | undefined): SQL {
  if (!cursor) return sql`true`;
  const [tier, urgency, id] = cursor.split("_");
  return sql`(tier, urgency, surname, name, id) > (
    select ${tier}::int, ${urgency}::bigint, ${bySurname}, name, id from users where id = ${id})`;
}

const milliseconds = (time: SQL): SQL => sql`round(date_part('epoch', ${time}) * 1000)`;

function toRow(found: Found): ClassRow {
  const { id, login, name, stuck, watchers, sessionId, state, activeMs, handMs } = found;
  const { slug, title, attempts, score, passed, exercises, command, exitCode } = found;
  return {
    id,
    login,
    name,
    session: sessionId ? { id: sessionId, state } : null,
    activeAt: activeMs === null ? null : new Date(activeMs).toISOString(),
    exercise: slug ? { slug, title: title ?? slug, attempts, score, passed } : null,
    progress: exercises > 0 ? { passed: found.exercisesPassed, of: exercises } : null,
    lastCommand: command === null ? null : { command, exitCode },
    stuck,
    hand: handMs === null ? null : { at: new Date(handMs).toISOString(), note: found.handNote },
    watchers,
  };
}
