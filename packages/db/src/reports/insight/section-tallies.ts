import { type SQL, sql } from "drizzle-orm";
import { countProgress } from "./tallies.ts";

/**
 * Rows like those of `tallies`, for some students. The stored ones name nobody, so these are
 * counted from the log as it stands, in the way that the trigger `tally_events` counts.
 */
export function talliesOf(courseId: string, isOneOfThem: SQL): SQL {
  return sql`(
    select ${courseId}::uuid as course_id, * from (
      (${countProgress(courseId, sql`assignment_id is not null and ${isOneOfThem}`)})
      union all
      select work.assignment_id, counted.*
      from (
        select id, assignment_id, exercise from workspaces join memberships using (course_id, user_id)
        where course_id = ${courseId} and role = 'student' and ${isOneOfThem}
      ) work
      join sessions on sessions.workspace_id = work.id
      join events on events.session_id = sessions.id
      cross join lateral (
        select coalesce(work.exercise, ''), 'commands', '', data->>'actor', 1::bigint
        where type = 'command.finished'
        union all
        select '', 'errors', error_label(data->>'command', data->>'exitCode', data->>'output'), '', 1
        where type = 'command.finished' and data->>'actor' = 'student' and data->>'exitCode' <> '0'
        union all
        select '', 'decisions', data->>'rule', data->>'decision', 1 where type = 'policy.decision'
        union all
        select '', 'tokens', to_char(events.at at time zone time_zone, 'YYYY-MM-DD'), key, value::bigint
        from courses, jsonb_each_text(data->'tokens')
        where type = 'turn.ended' and courses.id = ${courseId}
      ) counted
      where type in ('command.finished', 'policy.decision', 'turn.ended')
    ) found (assignment_id, exercise, measure, label, part, amount)
    where label is not null and part is not null)`;
}
