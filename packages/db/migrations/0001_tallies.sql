-- Feeds tally_changes: see src/schema/grades.ts. The triggers fire once a statement, so a bulk
-- load arrives already added up.

-- Such as "cat: no such file or directory", or null if the output shows no error. The words come
-- from this list and from the name of a program that ran, so no file name or typed secret is kept.
CREATE FUNCTION error_label(command text, exit_code text, output text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE
    WHEN program IS NULL THEN phrase
    ELSE program || ': ' || coalesce(phrase, 'another error')
  END
  FROM lower(right(output, 2000)) AS tail,
    substring(command FROM '^\s*([a-z][a-z0-9]{0,15})(?:\s|$)') AS word,
    LATERAL (SELECT
      CASE WHEN exit_code NOT IN ('126', '127') AND tail ~ ('(?n)^(-?bash: )?' || word || ': ')
        THEN word END AS program,
      substring(tail FROM 'command not found|no such file or directory|permission denied'
        '|operation not permitted|is a directory|not a directory|directory not empty|file exists'
        '|invalid option|unrecognized option|invalid mode|missing operand|missing argument'
        '|too many arguments|syntax error|unexpected eof|ambiguous redirect|bad substitution'
        '|no space left on device|read-only file system|no such process|not a git repository'
      ) AS phrase
      OFFSET 0
    ) AS found
$$;
--> statement-breakpoint
CREATE FUNCTION tally_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO tally_changes (course_id, assignment_id, exercise, measure, label, part, amount)
  SELECT w.course_id, w.assignment_id, t.exercise, t.measure, t.label, t.part, sum(t.amount)
  FROM added e
  JOIN sessions s ON s.id = e.session_id
  JOIN workspaces w ON w.id = s.workspace_id
  JOIN memberships m ON (m.course_id, m.user_id, m.role) = (s.course_id, s.user_id, 'student')
  CROSS JOIN LATERAL (
    SELECT coalesce(w.exercise, ''), 'commands', '', e.data->>'actor', 1::bigint
    WHERE e.type = 'command.finished'
    UNION ALL
    SELECT '', 'errors', error_label(e.data->>'command', e.data->>'exitCode', e.data->>'output'), '', 1
    WHERE e.type = 'command.finished' AND e.data->>'actor' = 'student' AND e.data->>'exitCode' <> '0'
    UNION ALL
    SELECT '', 'decisions', e.data->>'rule', e.data->>'decision', 1
    WHERE e.type = 'policy.decision'
    UNION ALL
    SELECT '', 'tokens', to_char(e.at AT TIME ZONE c.time_zone, 'YYYY-MM-DD'), key, value::bigint
    FROM courses c, jsonb_each_text(e.data->'tokens')
    WHERE e.type = 'turn.ended' AND c.id = w.course_id
  ) AS t (exercise, measure, label, part, amount)
  WHERE e.type IN ('command.finished', 'policy.decision', 'turn.ended')
    AND t.label IS NOT NULL AND t.part IS NOT NULL
  GROUP BY 1, 2, 3, 4, 5, 6;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tally AFTER INSERT ON events REFERENCING NEW TABLE AS added
  FOR EACH STATEMENT EXECUTE FUNCTION tally_events();
--> statement-breakpoint
CREATE FUNCTION recount_exercises() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO tally_changes (course_id, assignment_id, exercise, measure)
  SELECT DISTINCT w.course_id, w.assignment_id, w.exercise, 'recount'
  FROM changed JOIN workspaces w ON w.id = changed.workspace_id
  WHERE w.assignment_id IS NOT NULL AND w.exercise IS NOT NULL;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE FUNCTION recount_courses() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO tally_changes (course_id, measure) SELECT DISTINCT course_id, 'recount' FROM changed;
  RETURN NULL;
END $$;
--> statement-breakpoint
-- A trigger that reads the changed rows can have only one kind of event.
DO $$
DECLARE
  watched record;
BEGIN
  FOR watched IN VALUES
    ('attempts', 'insert', 'NEW', 'recount_exercises'),
    ('attempts', 'update', 'NEW', 'recount_exercises'),
    ('attempts', 'delete', 'OLD', 'recount_exercises'),
    ('variants', 'insert', 'NEW', 'recount_exercises'),
    ('variants', 'update', 'NEW', 'recount_exercises'),
    ('variants', 'delete', 'OLD', 'recount_exercises'),
    ('memberships', 'insert', 'NEW', 'recount_courses'),
    ('memberships', 'update', 'NEW', 'recount_courses'),
    ('memberships', 'delete', 'OLD', 'recount_courses'),
    ('workspaces', 'delete', 'OLD', 'recount_courses')
  LOOP
    EXECUTE format(
      'CREATE TRIGGER recount_on_%2$s AFTER %2$s ON %1$I REFERENCING %3$s TABLE AS changed '
      'FOR EACH STATEMENT EXECUTE FUNCTION %4$I()',
      watched.column1, watched.column2, watched.column3, watched.column4);
  END LOOP;
END $$;
