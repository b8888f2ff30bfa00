import { eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { tallyChanges } from "../../schema/grades.ts";

/** An exercise to count again, or with no assignment, all of the course's. */
type Recount = { assignment_id: string | null; exercise: string };

/** Keeps the backlog short, so that whoever opens Insight has little to wait for. */
export async function updateAllTallies(db: Db): Promise<void> {
  const behind = await db.selectDistinct({ courseId: tallyChanges.courseId }).from(tallyChanges);
  for (const { courseId } of behind) await updateTallies(db, courseId);
}

/** Folds what the triggers have noted into a course's tallies. */
export async function updateTallies(db: Db, courseId: string): Promise<void> {
  const ours = eq(tallyChanges.courseId, courseId);
  const pending = await db.select({ one: sql`1` }).from(tallyChanges).where(ours).limit(1);
  if (pending.length === 0) return;

  await db.transaction(async (tx) => {
    await tx.execute(
      sql`select pg_advisory_xact_lock(hashtextextended(${`tallies ${courseId}`}, 0))`,
    );
    const recounts = await tx.execute<Recount>(sql`
      with taken as (delete from tally_changes where course_id = ${courseId} returning *),
      added as (
        insert into tallies (course_id, assignment_id, exercise, measure, label, part, amount)
        select course_id, assignment_id, exercise, measure, label, part, sum(amount)
        from taken where measure <> 'recount' group by 1, 2, 3, 4, 5, 6
        on conflict on constraint tallies_unique
        do update set amount = tallies.amount + excluded.amount
      )
      select distinct assignment_id, exercise from taken where measure = 'recount'`);
    if (recounts.length > 0) await recount(tx, courseId, scopeOf(recounts));
  });
}

function scopeOf(recounts: Recount[]): SQL {
  if (recounts.some((each) => each.assignment_id === null)) return sql`assignment_id is not null`;
  const pairs = recounts.map((each) => sql`(${each.assignment_id}::uuid, ${each.exercise})`);
  return sql`(assignment_id, exercise) in ${pairs}`;
}

/** Regrades and removals rewrite the past, so these are counted afresh and not added to. */
async function recount(tx: Db, courseId: string, scope: SQL): Promise<void> {
  await tx.execute(sql`
    delete from tallies
    where course_id = ${courseId} and measure in ('progress', 'failed-checks') and ${scope}`);
  await tx.execute(sql`
    insert into tallies (course_id, assignment_id, exercise, measure, label, part, amount)
    select ${courseId}::uuid, * from (${countProgress(courseId, scope)}) counted`);
}

/** Selects the tallies of progress and of failed checks, for the workspaces in `scope`. */
export function countProgress(courseId: string, scope: SQL): SQL {
  return sql`
    with work as (
      select id, assignment_id, exercise, hints_used, started_at
      from workspaces
      join memberships using (course_id, user_id)
      join variants on workspace_id = id
      where course_id = ${courseId} and role = 'student' and ${scope}
    ),
    progress as (
      select assignment_id, exercise, count(*) as started, count(seconds) as solved,
        sum(hints_used) as hints, count(*) filter (where hints_used > 0) as hinted,
        percentile_cont(array[0.25, 0.5, 0.75]) within group (order by seconds) as quartiles
      from work, lateral (
        select extract(epoch from min(at) - started_at)::float8 as seconds
        from attempts where workspace_id = work.id and passed
      ) as solving
      group by 1, 2
    ),
    -- A check's name can hold a student's own variables, so its place in the version identifies it.
    failed as (
      select assignment_id, exercise, work.id,
        min(result.name) over (partition by version_id, ordinality) as name
      from work
      join attempts on workspace_id = work.id,
        rows from (jsonb_to_recordset(checks) as (name text, passed boolean))
          with ordinality as result
      where not result.passed
    ),
    failures as (
      select assignment_id, exercise, left(name, 500) as name, count(distinct id) as students
      from failed group by 1, 2, 3
    )
    select assignment_id, exercise, 'progress', '', part, amount
    from progress, lateral (values
      ('started', started), ('solved', solved), ('hints', hints), ('hinted', hinted),
      ('lower', quartiles[1]), ('median', quartiles[2]), ('upper', quartiles[3])
    ) as number (part, amount)
    where amount is not null
    union all
    select assignment_id, exercise, 'failed-checks', name, '', students
    from failures`;
}
