import {
  adoptExercises,
  createAssignment,
  createCourse,
  createUser,
  type Db,
  issueToken,
  setMember,
  updateAllTallies,
} from "@shellyard/db";
import { loadCourse, packExercise } from "@shellyard/exercises/format";

export const EVENTS_A_STUDENT = 4_000;
const SESSIONS_A_STUDENT = 20;
const EVENTS_A_SESSION = EVENTS_A_STUDENT / SESSIONS_A_STUDENT;

export interface SeededCourse {
  courseId: string;
  assignmentId: string;
  /** The instructor's. */
  token: string;
}

/** A term of one course: each student has a session on each of 20 exercises, and tried it twice. */
export async function seedCourse(db: Db, students: number): Promise<SeededCourse> {
  const courseId = await createCourse(db, { title: "Benchmark" });
  const instructor = await createUser(db, { login: "instructor", name: "Instructor" });
  await setMember(db, courseId, instructor.id, "instructor");
  const exercises = (await loadCourse()).units
    .flatMap((unit) => unit.exercises)
    .filter(({ checks }) => checks.length > 0)
    .slice(0, SESSIONS_A_STUDENT);
  await adoptExercises(db, courseId, exercises.map(packExercise));
  const slugs = exercises.map(({ slug }) => slug);
  const assignmentId = await createAssignment(
    db,
    { courseId, actorId: null },
    { exercises: slugs },
  );

  for (const statement of [...people(courseId, students), ...WORK, ...LOGS])
    await db.execute(statement);
  await updateAllTallies(db);
  await db.execute("vacuum analyze");
  return { courseId, assignmentId, token: await issueToken(db, instructor.id, 86_400) };
}

function people(courseId: string, students: number): string[] {
  return [
    `insert into users (login, name) select 'student' || n, 'Student ' || n from generate_series(1, ${students}) n`,
    `insert into memberships (course_id, user_id, role)
      select '${courseId}', id, 'student' from users where login like 'student%'`,
  ];
}

const WORK = [
  `insert into workspaces (user_id, course_id, assignment_id, exercise)
    select user_id, course_id, assignment_id, exercise
    from memberships, assigned_exercises where role = 'student'`,
  `insert into sessions (user_id, course_id, workspace_id, state, last_seq, created_at)
    select user_id, course_id, w.id, 'suspended', ${EVENTS_A_SESSION},
      now() - (${SESSIONS_A_STUDENT} - position + 1) * interval '4 days' + random() * interval '1 hour'
    from workspaces w join assigned_exercises using (assignment_id, exercise)`,
  `insert into variants (workspace_id, version_id, seed, guardrails, tutor_mode, hints_used, started_at)
    select w.id, v.id, 'seed', '{}', 'hints', 1, s.created_at
    from workspaces w join exercise_versions v on v.slug = w.exercise join sessions s on s.workspace_id = w.id`,
  `insert into attempts (workspace_id, number, version_id, snapshot_id, live, passed, score, checks,
      hints_used, student_commands, tutor_commands, tutor_messages, at)
    select workspace_id, n, version_id, gen_random_uuid(), '{}', n = 2, n / 2.0,
      jsonb_build_array(jsonb_build_object('name', 'The file is there', 'passed', n = 2, 'points', n - 1, 'maxPoints', 1)),
      1, 70 * n, 5 * n, 5 * n, started_at + n * interval '10 minutes'
    from variants, generate_series(1, 2) n`,
  `insert into presences (course_id, user_id, session_id, active_at, command, exit_code, command_at)
    select distinct on (user_id) course_id, user_id, id, now(), 'ls', 0, now()
    from sessions order by user_id, created_at desc`,
  `insert into recordings (course_id, user_id, session_id, cols, rows, commands, truncated, started_at, ended_at)
    select course_id, user_id, id, 80, 24, 140, false, created_at, created_at + interval '30 minutes' from sessions`,
];

/** Of every 20 events, 14 are typed commands and 6 are one turn of the tutor's. */
const LOGS = [
  // Without statistics, the trigger on events would join its tables row by row.
  "analyze",
  `create unlogged table lines as
    select s.id as session_id, user_id, course_id, seq, seq % 20 as step,
      created_at + seq * interval '9 seconds' as at,
      md5(s.id::text || seq / 20)::uuid as turn_id,
      case when seq % 20 < 6 then 'touch plan' || seq / 20 || '.txt'
        else (array['ls -l', 'cd docs', 'cat notes', 'grep -r error log', 'wc -l data', 'sort -n'])[1 + seq % 6]
          || ' ' || left(md5(s.id::text || seq), 4)
      end as command
    from sessions s, generate_series(1, ${EVENTS_A_SESSION}) seq order by at`,
  `insert into events (session_id, user_id, course_id, seq, at, type, data)
    select session_id, user_id, course_id, seq, at,
      coalesce((array['student.message', 'policy.decision', 'command.finished', 'change.recorded',
        'tutor.message', 'turn.ended'])[step + 1], 'command.finished'),
      case step
        when 0 then jsonb_build_object('turnId', turn_id, 'text', 'Make a plan.')
        when 1 then jsonb_build_object('turnId', turn_id, 'commandId', turn_id, 'command', command, 'cwd', '/',
          'decision', 'run', 'rule', 'creates', 'reason', 'It makes a file.', 'policyVersion', '1')
        when 2 then jsonb_build_object('turnId', turn_id, 'commandId', turn_id, 'command', command, 'cwd', '/',
          'actor', 'tutor', 'exitCode', 0, 'output', '')
        when 3 then jsonb_build_object('commandId', turn_id, 'command', command, 'paths', '["plan.txt"]'::jsonb)
        when 4 then jsonb_build_object('turnId', turn_id, 'text', 'I made it.', 'source', 'model')
        when 5 then jsonb_build_object('turnId', turn_id, 'outcome', 'answered',
          'tokens', '{"input": 300, "output": 40}'::jsonb)
        else jsonb_build_object('actor', 'student', 'command', command, 'cwd', '/', 'exitCode', (step = 8)::int,
          'output', case step when 8 then 'cat: notes: No such file or directory' else 'one two three' end)
      end
    from lines`,
  `insert into commands (user_id, course_id, session_id, seq, actor, command, cwd, exit_code, at)
    select user_id, course_id, session_id, seq, case step when 2 then 'tutor' else 'student' end,
      command, '/', (step = 8)::int, at
    from lines where step = 2 or step > 5`,
  // The hashes are not real: no page reads them.
  `insert into audit (course_id, seq, at, kind, student_id, session_id, assignment_id, command_id, command,
      decision, rule, reason, outcome, salt, content_hash, hash)
    select course_id, 1000 + row_number() over (order by at), at,
      case step when 1 then 'decision' else 'result' end, user_id, session_id,
      (select id from assignments), turn_id, command,
      case step when 1 then case seq when 1 then 'refuse' else 'run' end end,
      case step when 1 then case seq when 1 then 'outside' else 'creates' end end,
      case step when 1 then 'It makes a file.' end, case step when 2 then 'exit 0' end, '', '', ''
    from lines where step in (1, 2)`,
  "drop table lines",
];
