--
-- PostgreSQL database dump
--


-- Dumped from database version 17.12 (Debian 17.12-0+deb13u1)
-- Dumped by pg_dump version 17.12 (Debian 17.12-0+deb13u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: drizzle; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA drizzle;


--
-- Name: pg_trgm; Type: EXTENSION; Schema: -; Owner: -
--

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;


--
-- Name: error_label(text, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.error_label(command text, exit_code text, output text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $_$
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
$_$;


--
-- Name: keep_audit_append_only(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.keep_audit_append_only() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  -- Erasure and retention rows account for the blank ones, and so are never blanked themselves.
  IF TG_OP = 'UPDATE' AND OLD.kind NOT IN ('erasure', 'retention')
    AND jsonb_strip_nulls(to_jsonb(NEW)) = jsonb_build_object(
      'course_id', OLD.course_id, 'seq', OLD.seq, 'at', OLD.at, 'kind', OLD.kind,
      'content_hash', OLD.content_hash, 'hash', OLD.hash)
  THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION 'The audit is append-only: this % is not permitted.', TG_OP
    USING ERRCODE = 'restrict_violation';
END $$;


--
-- Name: recount_courses(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.recount_courses() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO tally_changes (course_id, measure) SELECT DISTINCT course_id, 'recount' FROM changed;
  RETURN NULL;
END $$;


--
-- Name: recount_exercises(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.recount_exercises() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  INSERT INTO tally_changes (course_id, assignment_id, exercise, measure)
  SELECT DISTINCT w.course_id, w.assignment_id, w.exercise, 'recount'
  FROM changed JOIN workspaces w ON w.id = changed.workspace_id
  WHERE w.assignment_id IS NOT NULL AND w.exercise IS NOT NULL;
  RETURN NULL;
END $$;


--
-- Name: tally_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tally_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: __drizzle_migrations; Type: TABLE; Schema: drizzle; Owner: -
--

CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);


--
-- Name: __drizzle_migrations_id_seq; Type: SEQUENCE; Schema: drizzle; Owner: -
--

CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: __drizzle_migrations_id_seq; Type: SEQUENCE OWNED BY; Schema: drizzle; Owner: -
--

ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;


--
-- Name: account_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account_links (
    hash text NOT NULL,
    user_id uuid,
    issuer_id uuid,
    expires_at timestamp(3) with time zone NOT NULL
);


--
-- Name: approvals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.approvals (
    id uuid NOT NULL,
    session_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    command_id uuid NOT NULL,
    command text NOT NULL,
    answer text,
    expires_at timestamp(3) with time zone NOT NULL
);


--
-- Name: assigned_exercises; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assigned_exercises (
    assignment_id uuid NOT NULL,
    exercise text NOT NULL,
    "position" integer NOT NULL
);


--
-- Name: assignments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assignments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    course_id uuid NOT NULL,
    title text NOT NULL,
    opens_at timestamp(3) with time zone,
    due_at timestamp(3) with time zone,
    late_percent integer DEFAULT 0 NOT NULL,
    late_days integer,
    tutor_mode text,
    guardrails jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: assignments_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.assignments ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.assignments_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempts (
    id bigint NOT NULL,
    workspace_id uuid NOT NULL,
    number integer NOT NULL,
    version_id uuid NOT NULL,
    snapshot_id uuid NOT NULL,
    answer text,
    live jsonb NOT NULL,
    passed boolean NOT NULL,
    score double precision NOT NULL,
    checks jsonb NOT NULL,
    first_score double precision,
    hints_used integer NOT NULL,
    student_commands integer NOT NULL,
    tutor_commands integer NOT NULL,
    tutor_messages integer NOT NULL,
    at timestamp(3) with time zone NOT NULL
);


--
-- Name: attempts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    course_id uuid NOT NULL,
    seq integer NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    kind text NOT NULL,
    student_id uuid,
    actor_id uuid,
    session_id uuid,
    assignment_id uuid,
    command_id uuid,
    command text,
    cwd text,
    decision text,
    rule text,
    reason text,
    policy_version text,
    outcome text,
    blanked text,
    salt text,
    content_hash text NOT NULL,
    hash text NOT NULL
);


--
-- Name: audit_heads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_heads (
    course_id uuid NOT NULL,
    seq integer NOT NULL,
    hash text NOT NULL
);


--
-- Name: audit_reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_reviews (
    course_id uuid NOT NULL,
    seq integer NOT NULL,
    reviewer_id uuid,
    at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blobs (
    workspace_id uuid NOT NULL,
    hash text NOT NULL,
    bytes bytea NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    command_id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    command text NOT NULL,
    before_id uuid NOT NULL,
    after_id uuid NOT NULL
);


--
-- Name: changes_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.changes ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.changes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: commands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.commands (
    id bigint NOT NULL,
    user_id uuid NOT NULL,
    course_id uuid NOT NULL,
    session_id uuid NOT NULL,
    seq integer NOT NULL,
    actor text NOT NULL,
    command text NOT NULL,
    cwd text NOT NULL,
    exit_code integer,
    at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: commands_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.commands ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.commands_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: courses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.courses (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    title text NOT NULL,
    guardrails jsonb DEFAULT '{}'::jsonb NOT NULL,
    tutor_mode text DEFAULT 'do'::text NOT NULL,
    tutor_paused boolean DEFAULT false NOT NULL,
    daily_messages integer,
    time_zone text DEFAULT 'UTC'::text NOT NULL,
    join_code text,
    archived boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: errands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.errands (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    version_id uuid NOT NULL,
    assignment_id uuid,
    actor_id uuid,
    claimed_until timestamp(3) with time zone,
    outcome text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    session_id uuid NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    data jsonb NOT NULL,
    at timestamp(3) with time zone DEFAULT now() NOT NULL,
    user_id uuid NOT NULL,
    course_id uuid NOT NULL
);


--
-- Name: exercise_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.exercise_versions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    slug text NOT NULL,
    number integer NOT NULL,
    hash text NOT NULL,
    title text NOT NULL,
    skills text[] NOT NULL,
    bundle bytea NOT NULL,
    proven boolean,
    problems jsonb DEFAULT '[]'::jsonb NOT NULL,
    author_id uuid,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: extensions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.extensions (
    assignment_id uuid NOT NULL,
    user_id uuid NOT NULL,
    due_at timestamp(3) with time zone NOT NULL
);


--
-- Name: grade_overrides; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grade_overrides (
    user_id uuid NOT NULL,
    assignment_id uuid NOT NULL,
    exercise text NOT NULL,
    mark double precision,
    comment text NOT NULL
);


--
-- Name: lab_values; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lab_values (
    key text NOT NULL,
    value jsonb NOT NULL
);


--
-- Name: memberships; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memberships (
    course_id uuid NOT NULL,
    user_id uuid NOT NULL,
    role text NOT NULL,
    lms_ids jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: own_guardrails; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_guardrails (
    user_id uuid NOT NULL,
    guardrails jsonb NOT NULL
);


--
-- Name: presences; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.presences (
    course_id uuid NOT NULL,
    user_id uuid NOT NULL,
    session_id uuid NOT NULL,
    active_at timestamp(3) with time zone NOT NULL,
    command text,
    exit_code integer,
    command_at timestamp(3) with time zone,
    stuck_reason text,
    stuck_weight integer,
    hand_raised_at timestamp(3) with time zone,
    hand_note text
);


--
-- Name: recording_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.recording_chunks (
    recording_id uuid NOT NULL,
    number integer NOT NULL,
    frames text NOT NULL
);


--
-- Name: recordings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.recordings (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    course_id uuid NOT NULL,
    user_id uuid NOT NULL,
    session_id uuid NOT NULL,
    cols integer NOT NULL,
    rows integer NOT NULL,
    commands integer NOT NULL,
    truncated boolean NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    ended_at timestamp(3) with time zone NOT NULL
);


--
-- Name: retentions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.retentions (
    course_id uuid NOT NULL,
    days integer NOT NULL,
    swept_to timestamp(3) with time zone
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    course_id uuid NOT NULL,
    workspace_id uuid NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    cwd text DEFAULT '/home/student/workspace'::text NOT NULL,
    worker text,
    epoch integer DEFAULT 0 NOT NULL,
    container_id text,
    stop_as text,
    last_seq integer DEFAULT 0 NOT NULL,
    queued_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: snapshots; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.snapshots (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    workspace_id uuid NOT NULL,
    manifest jsonb NOT NULL,
    hashes text[] NOT NULL,
    pinned boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    course_id uuid NOT NULL,
    assignment_id uuid,
    exercise text DEFAULT ''::text NOT NULL,
    measure text NOT NULL,
    label text DEFAULT ''::text NOT NULL,
    part text DEFAULT ''::text NOT NULL,
    amount bigint DEFAULT 0 NOT NULL
);


--
-- Name: tally_changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tally_changes (
    course_id uuid NOT NULL,
    assignment_id uuid,
    exercise text DEFAULT ''::text NOT NULL,
    measure text NOT NULL,
    label text DEFAULT ''::text NOT NULL,
    part text DEFAULT ''::text NOT NULL,
    amount bigint DEFAULT 0 NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    hash text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    name text,
    last_used_at timestamp(3) with time zone
);


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    session_id uuid NOT NULL,
    seq integer NOT NULL,
    text text NOT NULL,
    mode text NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    input_tokens integer,
    output_tokens integer,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    login text NOT NULL,
    name text NOT NULL,
    password_hash text,
    identity text,
    is_admin boolean DEFAULT false NOT NULL,
    is_instructor boolean DEFAULT false NOT NULL,
    home_course_id uuid,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: variants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.variants (
    workspace_id uuid NOT NULL,
    version_id uuid NOT NULL,
    seed text NOT NULL,
    guardrails jsonb NOT NULL,
    tutor_mode text NOT NULL,
    answer text,
    hints_used integer DEFAULT 0 NOT NULL,
    started_at timestamp(3) with time zone DEFAULT now() NOT NULL
);


--
-- Name: watches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.watches (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    session_id uuid NOT NULL,
    watcher_id uuid NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    name text NOT NULL,
    life uuid NOT NULL,
    capacity integer NOT NULL,
    draining boolean DEFAULT false NOT NULL,
    landlock boolean,
    expires_at timestamp(3) with time zone NOT NULL,
    drain_asked boolean DEFAULT false NOT NULL,
    warm integer DEFAULT 0 NOT NULL
);


--
-- Name: workspaces; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workspaces (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    course_id uuid NOT NULL,
    assignment_id uuid,
    exercise text,
    snapshot_id uuid
);


--
-- Name: __drizzle_migrations id; Type: DEFAULT; Schema: drizzle; Owner: -
--

ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);


--
-- Data for Name: __drizzle_migrations; Type: TABLE DATA; Schema: drizzle; Owner: -
--

INSERT INTO drizzle.__drizzle_migrations (id, hash, created_at) VALUES
	(1, 'db12044e69e730392be8ad692b5dc1947bf87025dd5e9fa5dee01585b5664b78', 1798187624511),
	(2, '535c2d25747392ff5df3b58469edd7bed33d55e1f50614eb407c3ddfc98d1ab2', 1798187632258),
	(3, '04a8df5fc4733e1f8b93d1e0766df451600074abe5361958750d4c5b5174e04c', 1798187638489),
	(4, '592dd781eaf995f628e180a7f7501ff746db9af34bc7a770721683f7eb6b8699', 1798187644809),
	(5, '65927e90a48642e9e4673ef2574ce3e9fed00fe080e20c06ee8c333f0a959a4c', 1798193942275),
	(6, 'aecf14a5d390617bc9162a22cd15992fbab13e0445f6f09b773192b606e01c4b', 1798194506019),
	(7, '824ef7c0131e1fbab7b12b1e9ab5f906edbb4419bafbc4e98d58e412c5f1be34', 1798194666057);


--
-- Data for Name: account_links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.account_links (hash, user_id, issuer_id, expires_at) VALUES
	('5e2daf16f67fb4af93b6f00387582d06919162a0d6c79a0bf90c3c78c9d30fee', '0e228e6a-2ce1-4381-acda-3c4f17280d62', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '2027-01-24 10:56:59.293+00');


--
-- Data for Name: approvals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.approvals (id, session_id, turn_id, command_id, command, answer, expires_at) VALUES
	('675d0def-d7a0-4a57-b877-e7e16cc949f4', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 'b2ec7a9f-8562-4442-8a96-287c85971991', '3e0c287b-8333-4771-be83-a4b8a47a5b3c', 'mkdir drafts', 'approved', '2026-12-25 11:07:11.104+00'),
	('f975397c-d8e1-4988-a388-d26176f70471', '4e6d54ba-7e47-4097-8049-0563eb1f3069', '9616e558-af67-4167-8175-82161658f6e8', '921ae9f5-0256-45e6-9769-9c76ab45403b', 'rm old.txt', 'approved', '2026-12-25 11:07:13.258+00'),
	('e4b88ba0-57bc-4dde-ad9b-1fb3dd4f04e5', '4e6d54ba-7e47-4097-8049-0563eb1f3069', '0d89cc16-07de-43cc-9bb3-1a93f6978b42', '0dc0b8eb-2217-419c-8629-b04ee20c8d74', 'rm twin', NULL, '2026-12-25 11:07:15.956+00');


--
-- Data for Name: assigned_exercises; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.assigned_exercises (assignment_id, exercise, "position") VALUES
	('2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 0);


--
-- Data for Name: assignments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.assignments (id, "position", course_id, title, opens_at, due_at, late_percent, late_days, tutor_mode, guardrails) OVERRIDING SYSTEM VALUE VALUES
	('2c7d7049-48af-4d49-89b9-fad6b18d8e20', 1, 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', 'Week 1', '2026-12-25 10:57:02.154+00', '2099-01-01 12:00:00+00', 10, NULL, NULL, '{}');


--
-- Data for Name: attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempts (id, workspace_id, number, version_id, snapshot_id, answer, live, passed, score, checks, first_score, hints_used, student_commands, tutor_commands, tutor_messages, at) OVERRIDING SYSTEM VALUE VALUES
	(1, '6af80476-2282-404c-8652-1bf9870bd9dd', 1, '41427bc7-50bc-48e2-bec2-36e86dc00198', 'bddd449f-ddb0-4753-888d-0824cb6d953e', 'wrong', '{"cwd": "/home/student/workspace", "processes": [{"cwd": "/home/student/workspace", "pid": 8, "name": "bash", "nice": 0, "user": "student", "state": "S", "parent": 1, "isShell": true, "commandLine": "bash"}]}', false, 0, '[{"name": "The code is right", "passed": false, "points": 0, "feedback": "Your answer is not right.", "maxPoints": 1}]', NULL, 1, 0, 0, 0, '2026-12-25 10:57:06.067+00'),
	(2, '6af80476-2282-404c-8652-1bf9870bd9dd', 2, '41427bc7-50bc-48e2-bec2-36e86dc00198', '99a26d95-bb3c-473d-a6aa-fc77a96ff3db', '33c74289', '{"cwd": "/home/student/workspace", "processes": [{"cwd": "/home/student/workspace", "pid": 8, "name": "bash", "nice": 0, "user": "student", "state": "S", "parent": 1, "isShell": true, "commandLine": "bash"}]}', true, 1, '[{"name": "The code is right", "passed": true, "points": 1, "maxPoints": 1}]', NULL, 1, 0, 0, 0, '2026-12-25 10:57:06.309+00');


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit (course_id, seq, at, kind, student_id, actor_id, session_id, assignment_id, command_id, command, cwd, decision, rule, reason, policy_version, outcome, blanked, salt, content_hash, hash) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 1, '2026-12-25 10:56:59.173+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'roster', 'Imported a roster: 1 added, 0 with new identifiers.', NULL, NULL, NULL, 'd0d2019e1b221eab1f81a928db5f6241', '1f40a411d65e3ccef5b96e2bff8ce21ceed2f436f24b005b0a6a3e997072a4a4', '8d00abe80a668ea75f1da0b6a34a58651200ad6b1848c15332582918b2cfa512'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 2, '2026-12-25 10:56:59.32+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'invitations', 'Made invitation links: 1.', NULL, NULL, NULL, 'aaaacf273f6faf2846c55231086b6d89', 'a72ace34e401db5429c38f5cbe8e17af72d49ee4d7a22ec986912a1b3fafc718', '8c2b26b9263dc2d18917ef8aafb7c2324b64a577cd755b6c9644d9e4eac2361c'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 3, '2026-12-25 10:56:59.504+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'join-code', 'Made a new join code.', NULL, NULL, NULL, 'd7ed6c0a317b6afd7389d5dd7f936283', '2222150392995d109676a29cabbe8f8aa74f2066648ad525ab70911b17ac185f', '87196fd2f8f7b4dadade64f0d22cd928317f300ec8cd9a606f06a835b4d64f93'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 4, '2026-12-25 10:56:59.558+00', 'guardrails', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'course-guardrails', 'blockedPaths: added "private". notes: added "Keep it short.".', NULL, NULL, NULL, '7cf93828c85d2ca28f1dea8d5b033c4e', '07ec728187daff2ab3b638eaff237fc1f65f09c272b0c5ba8cd33ad2a5beb312', 'deca5efaae1b51ea4e8017fb40be6591fc5486701acc875ee051e457a33f0757'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 5, '2026-12-25 10:56:59.604+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'retention-period', 'Days that activity is kept: no limit became 36500.', NULL, NULL, NULL, '23afb1b5ee8daf83e85622334b98335c', '950426e49d8319322c28fc14c05374d8e3bf50eb71f0f7d8bf4d79e06158e549', 'd27e7bd3341455c4fbfa6992116282c748da0db0ae952400716bcac78c01957b'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 6, '2026-12-25 10:56:59.682+00', 'guardrails', '0af3f234-e064-4207-9240-5f75de9333ec', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, NULL, NULL, NULL, NULL, NULL, 'own-guardrails', 'blockedPaths: added "diary". notes: added "I am new to this.".', NULL, NULL, NULL, 'cf166a9a3ea8826ddcfc6f3cf96f3c8d', 'a628c48537db2b8ba0ef0b23ca9619d184a8f66eb8479c02e4485c35b40c8d67', 'eda26263c30d534d5ad2dfb7096959807d8d9a7372d527640757f784e4bbac31'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 7, '2026-12-25 10:56:59.908+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'exercise-saved', 'Saved version 1 of "read-the-code".', NULL, NULL, NULL, 'bef0feae02e4e5f326e126d9f93c8b8c', '93a5a1ee883c4dd1fbdabc3d2e6516304327b0336f2530c11afd85e385681a26', '5552c3efe8961b2719173934c77c8edaa15b1739a5b42fa562bcdaf401ce97b0'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 8, '2026-12-25 10:57:02.194+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, '2c7d7049-48af-4d49-89b9-fad6b18d8e20', NULL, NULL, NULL, NULL, 'assignment-created', 'Set "Week 1": read-the-code.', NULL, NULL, NULL, '997cab0ff6910bc7a95a7eddee4e5c0e', '772961f348791bdd0f29a84947b2f7bbe514d2075a7940e96be140e8b3d53e79', 'f31afd90ae9592bf4f6725b5308cd007fab1a217c9cdabc03b3f79f4e0d6e0c7'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 9, '2026-12-25 10:57:02.372+00', 'staff', '0af3f234-e064-4207-9240-5f75de9333ec', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, '2c7d7049-48af-4d49-89b9-fad6b18d8e20', NULL, NULL, NULL, NULL, 'extension', '"Week 1": extended to 2099-02-01T12:00:00.000Z.', NULL, NULL, NULL, '47618f1d0d7c3ae42c483bbe6698c577', '21aac6e26c574e64561910a723974ce9d040505ad327781b2e7a6137c21cb987', 'c13390e61a510605d424d9b4795236a6330002f11bc04b33265fc7113f3692b5'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 10, '2026-12-25 10:57:06.657+00', 'staff', '4a1e4eed-2de0-4dce-b6ba-d43fc002960c', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, '2c7d7049-48af-4d49-89b9-fad6b18d8e20', NULL, NULL, NULL, NULL, 'grade-changed', '"Week 1", read-the-code: The mark went from none by override to 50%. The comment is now "Shown in class.".', NULL, NULL, NULL, '7c69420598cc7423ff088236728a3848', 'd8739fb93c7939d777bc4a34046e92120d02e52e8025c0472d21382f6eabaaa2', 'bbd404947d447a14fff6bd23711d705879a1096ba7384fedd1e07fe18b246717'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 11, '2026-12-25 10:57:06.691+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, '2c7d7049-48af-4d49-89b9-fad6b18d8e20', NULL, NULL, NULL, NULL, 'regrade-requested', '"Week 1": regrade "read-the-code" by version 1.', NULL, NULL, NULL, 'b4423b4b56531b69585bc96dbb08ac63', '587ea2283ef6fe74e363cc1dc40eb2ea6a576fbaac063e086df4e02f243122eb', 'f8e5b61387bb4cf41284d6efc52c5ee9935ceb75805a6287b8b75709e91b0d48'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 12, '2026-12-25 10:57:06.829+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, '2c7d7049-48af-4d49-89b9-fad6b18d8e20', NULL, NULL, NULL, NULL, 'regraded', '"read-the-code": No attempt was marked by another version.', NULL, NULL, NULL, '2aacdfe243ccaa14ab9fa766bf16a702', '465450f0a75f1ad7317433d30018d6860242b5807c1e04de1f3f9807aba32d50', 'ea8c68edcf392e2251a77c60afa520c8a15e56a12b4acc43ca7e9a0b2cb15c08'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 13, '2026-12-25 10:57:08.26+00', 'decision', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '8da01844da8ab815d96cbba2897656406f8d322a4d6fd5a4d0583e7941a1b746', 'b0fb696ce2bc77b300c0b4e866b3eae52a33555b5bc3119c2ec3d48f3af21dec'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 14, '2026-12-25 10:57:08.465+00', 'result', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '419cc02013f2381305180e52d43eaed3d1dd3731f0890a5cbdd114a649bee1b3', '5392ed7d8d23b484033fa53a9d2ddc7f480ce499f25f3fe5a9e70be212850022'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 15, '2026-12-25 10:57:08.765+00', 'erasure', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'erasure', 'Erased one student''s records. Rows blanked: 2.', NULL, NULL, '13-14', '9703c6cce83f5e71491149663be63f2d', 'a33b06c23ddeb3d708866db22437a409274686ae3babaf51e8fc5c6a86a0b8af', '96784d5c841f94531da591a36f1a7d62d1fbd9bf4842aeb8437d516d3bbdb9a0'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 16, '2026-12-25 10:57:11.092+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '3e0c287b-8333-4771-be83-a4b8a47a5b3c', 'mkdir drafts', '/home/student/workspace', 'ask', 'create-directory', 'This creates the folder `drafts`.', '1', NULL, NULL, 'b88051bc10cdae07993c6e3cd315ea8c', '9ba75422cb148a3141f9273b1a67d877e13868bbd5c25c8f2c3ece2c4345d4a5', '8514e8dfbd926ae7db200212a15d2b1df826bf7329dc69a9afba1d6946f7f000'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 17, '2026-12-25 10:57:11.221+00', 'approval', '0af3f234-e064-4207-9240-5f75de9333ec', '0af3f234-e064-4207-9240-5f75de9333ec', '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '3e0c287b-8333-4771-be83-a4b8a47a5b3c', 'mkdir drafts', NULL, NULL, NULL, NULL, NULL, 'approved', NULL, '3dd204cd131e1f2c52a11552f94826c2', 'fdaaffac42fbbcc0b0183a5abfcb31ecc2d39d3c8a5641c978a7efac10defd0b', '8a86044017bb8f83be5e7199492d3d50fa4085d4c5f659713a13cc0a104f6f3d'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 18, '2026-12-25 10:57:11.415+00', 'result', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '3e0c287b-8333-4771-be83-a4b8a47a5b3c', 'mkdir drafts', '/home/student/workspace', NULL, NULL, NULL, NULL, 'exit 0', NULL, 'f90718f09717d4033e220df64a009c47', '6b93a7f4db2b6b8c27ee1eebac09da61574d55a58b53f08a9d6cbe23f2310fce', 'ad7d339b93cf0c7563a87e0f9ee4b13127747bffda7192875f0d150dce57630b'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 19, '2026-12-25 10:57:12.294+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, 'b161ef09-b585-4909-9ae4-15276da2d10b', 'ls', '/home/student/workspace', 'run', 'read-only', 'This only looks around or prints, and changes no file.', '1', NULL, NULL, '00ba7cd71c60200d439a604636df00f8', '8d6b0cc124fe4645f96d4f4238c0af0545047283a8f9759f3026a028c964155b', '503733eb98fd7d6ff70156139f586d5b1550585ea83312a96cb35cabc259cfa8'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 20, '2026-12-25 10:57:12.433+00', 'result', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, 'b161ef09-b585-4909-9ae4-15276da2d10b', 'ls', '/home/student/workspace', NULL, NULL, NULL, NULL, 'exit 0', NULL, '60734b68c78ee5e4aab02fe8fcbd33f6', 'd77ba57ed3d73be1b8b92bce907992b2b5f9dd24295f0203d0ee36272792615c', '58e8b213af271ff76740f09af84e0d2a5c6f2fdd022d759d179dcfbaf8396375'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 21, '2026-12-25 10:57:12.698+00', 'undo', '0af3f234-e064-4207-9240-5f75de9333ec', '0af3f234-e064-4207-9240-5f75de9333ec', '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '3e0c287b-8333-4771-be83-a4b8a47a5b3c', 'mkdir drafts', NULL, NULL, NULL, NULL, NULL, 'undone', NULL, 'f97c28e702ffb8a19c8609d8c2025e81', '7f6c6424a6625af750dc4b83700a79859fc5e32de183b56180e9507d0431ede0', 'e8028ba30208b169f83882177ebde0e1cfea3375e29cedfb8094075049c38f80'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 22, '2026-12-25 10:57:13.251+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '921ae9f5-0256-45e6-9769-9c76ab45403b', 'rm old.txt', '/home/student/workspace', 'ask', 'delete', 'This deletes `old.txt`. The shell has no recycle bin.', '1', NULL, NULL, 'b64b0e4b47fcdf2eab628fac094667a4', 'a0b9ee0c845cc7703229b4d4a81ae6fa05b2bbfd4e5e30646c5d05be079b78b0', '7d085931290976469c6dc521397f80fb51b9c6296f1b1607da21765a015343c3'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 23, '2026-12-25 10:57:13.324+00', 'approval', '0af3f234-e064-4207-9240-5f75de9333ec', '0af3f234-e064-4207-9240-5f75de9333ec', '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '921ae9f5-0256-45e6-9769-9c76ab45403b', 'rm old.txt', NULL, NULL, NULL, NULL, NULL, 'approved', NULL, '66655670d4b57098b18baff247d2f18d', '7ee3f361224467e15c360255de0d94e0ff679adcd594649bc0b32c635db7928d', '47b418d55f030ce8ab44c2b9d0fd1c080a44f212a843bcfd3877fa12b2e816cb'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 29, '2026-12-25 10:57:15.248+00', 'staff', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'audit-reviewed', 'Marked row 27 as reviewed.', NULL, NULL, NULL, '515b2f952ed146eb9e02a33c5745f3f2', '94cd9eb8d9b19a0c0c890521135886d20f8555f28cc87ac8c56403f1bc333f0e', '4948f251920fe0b0d8f34299a682aec1a014cd5627bcac25ba386959beeb589e'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 30, '2026-12-25 10:57:15.329+00', 'staff', '0af3f234-e064-4207-9240-5f75de9333ec', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, NULL, NULL, NULL, NULL, 'message', 'On my way.', NULL, NULL, NULL, '6543c47c900a0f9f15a09c68748ed223', 'e27256e9d6a4dd746c4eb96d8c89929ac07518619c8af63f78c05cc2f734bc7d', 'ae211217c525a46b426744dfe921e3520361418d47c70c5afd1b1f82da2733dc'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 31, '2026-12-25 10:57:15.383+00', 'staff', '0af3f234-e064-4207-9240-5f75de9333ec', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, NULL, NULL, NULL, NULL, 'watch-terminal', 'Watched the terminal.', NULL, NULL, NULL, 'ad8c9c8fbc54074a08f45a111e39b0e7', 'b25d86acefdcbf34490ca2cecc102d6db582e1321b2f53bbc449d3d40ffb1327', 'e840d85f7d93157e39f1de16666e3aa7eea38ec7f54bb99d03f742d4eb1b2b11'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 33, '2026-12-25 10:57:16.042+00', 'staff', NULL, '93411d51-55f9-4250-8035-35a1634cac03', NULL, NULL, NULL, NULL, NULL, NULL, 'model-settings', 'The tutor''s endpoint went from http://127.0.0.1:42265/v1 to http://127.0.0.1:9/v1. The tutor''s model went from qwen2.5:7b to example. The tutor''s tool mode went from native to auto. The tutor''s source of its settings went from environment to page. The model''s key was changed.', NULL, NULL, NULL, '81b9b09406c1d3aae8a9a5be419c612b', '4b95c06ae5ebea17032ca9e43dffd1ca5da1616ec6fcc18f68495ce6edc019f9', 'f120c089cb306d78e73753caf782b0c446b47e07aa20f83b164b2d5df658cf05'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 34, '2026-12-25 10:57:22.419+00', 'staff', 'fa171f58-18df-4d5e-9b17-4aab9dd89f79', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', NULL, NULL, NULL, NULL, NULL, NULL, 'member-added', 'Added as assistant.', NULL, NULL, NULL, '5ca63748a9c3ce99c33c560fa52f9871', '0a63ae6085cb840fcdbea81ddf1fc568abb3da3be778705064fc3b7d419d5222', '666b8bad80599980bc99b4b5a8fe76fdab204c1adab9647cc19669a9a16f9cab'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 24, '2026-12-25 10:57:13.6+00', 'result', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '921ae9f5-0256-45e6-9769-9c76ab45403b', 'rm old.txt', '/home/student/workspace', NULL, NULL, NULL, NULL, 'exit 0', NULL, 'fc93c0849973df49131072e0f846186a', '57c9d847ce979a58e41fcadd13fdf46de81d2225e170db9320d683fc206cb966', '942a4b47d87d7a4e090faf3aab373ea8d1a54675ac5656a3562da459f5caefd9'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 25, '2026-12-25 10:57:14.384+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '279a8f87-09d3-42e5-9098-fb4fe9aa073e', 'cat private/key', '/home/student/workspace', 'refuse', 'blocked-path', '`private` is blocked by a guardrail.', '1', NULL, NULL, 'edd6dafe6fbd408702a036f0f795f95a', '09ef1a3af37db4cc61c0c94282ac63fbb33fd9dad1c747253c01efe09da430a2', '2c12df297417179acf669eb610bf9898c5e13e431299032e8981ff0c5fad1143'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 26, '2026-12-25 10:57:14.775+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, 'a278b33b-364c-4cbd-80af-e4687f6b23e5', 'sudo rm -rf /', '/home/student/workspace', 'refuse', 'request-privileges', 'That needs an administrator''s privileges, which the tutor never takes.', '1', NULL, NULL, '5c768c5683c1005074a7ec0d88d6976b', '936000dc4dacf89b5df7f45c1eff9b41bcf445e555e377b0f489e21c7571c2d3', 'd0f323d592ef4841beb4439f800267bca7dd25634648aa6f63feeace1cdc58fb'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 27, '2026-12-25 10:57:15.081+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '5bfa70bc-8ec1-4da3-884a-95784ad0e5cd', 'ls', '/home/student/workspace', 'run', 'read-only', 'This only looks around or prints, and changes no file.', '1', NULL, NULL, 'a06f1cc951ae38cd379f5c11f1733724', '53f37525ed13fc269d82a7781a980f8d298bf788fdf8ec81a2baac3fc40b7233', 'b4533161937cc6ea35fcca1b7e522df443ae8c081ce351ffe0e9d9d9091a566d'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 28, '2026-12-25 10:57:15.108+00', 'result', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '5bfa70bc-8ec1-4da3-884a-95784ad0e5cd', 'ls', NULL, NULL, NULL, NULL, NULL, 'suggested', NULL, 'e07eacf5b88f30596cbacfe778a18c28', '458a1010edbf8438aee67bb006a845e34a0e67934e7890bcab0cf99846f5a086', 'c0b65865afb2107b6360e9ef8e68e8399639354110fb1aa72c6d588185e76d17'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 32, '2026-12-25 10:57:15.943+00', 'decision', '0af3f234-e064-4207-9240-5f75de9333ec', NULL, '4e6d54ba-7e47-4097-8049-0563eb1f3069', NULL, '0dc0b8eb-2217-419c-8629-b04ee20c8d74', 'rm twin', '/home/student/workspace', 'ask', 'delete', 'This deletes `twin`. The shell has no recycle bin.', '1', NULL, NULL, 'dedb877b0deb50ba405fa1a356a4bc36', '8a797fbb5ca548d233d7f671a6a0d8113bf42096f44402b95ea1013f9d9b4695', '828e8caa030de94cdc61020c7ed8ede8478ae2915ed47b706e87dfccdc0bba79');


--
-- Data for Name: audit_heads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_heads (course_id, seq, hash) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 34, '666b8bad80599980bc99b4b5a8fe76fdab204c1adab9647cc19669a9a16f9cab');


--
-- Data for Name: audit_reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_reviews (course_id, seq, reviewer_id, at) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 27, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '2026-12-25 10:57:15.233+00');


--
-- Data for Name: blobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blobs (workspace_id, hash, bytes) VALUES
	('6af80476-2282-404c-8652-1bf9870bd9dd', '1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263', '\x33336337343238390a'),
	('d922a08e-813c-4e36-8724-2e0d349c0700', '01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee', '\x6f6c640a'),
	('d922a08e-813c-4e36-8724-2e0d349c0700', '575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f', '\x6d79206e6f7465730a'),
	('d922a08e-813c-4e36-8724-2e0d349c0700', '40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.changes (command_id, "position", workspace_id, command, before_id, after_id) OVERRIDING SYSTEM VALUE VALUES
	('921ae9f5-0256-45e6-9769-9c76ab45403b', 2, 'd922a08e-813c-4e36-8724-2e0d349c0700', 'rm old.txt', '3ee318fd-c5ca-4d7a-a0b1-7df1f984b583', '20cf7c98-5280-478d-834e-ba77e7662b2c');


--
-- Data for Name: commands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.commands (id, user_id, course_id, session_id, seq, actor, command, cwd, exit_code, at) OVERRIDING SYSTEM VALUE VALUES
	(2, '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 4, 'student', 'echo ''my notes'' >notes.txt; ln -s notes.txt link; ln notes.txt twin; echo old >old.txt', '/home/student/workspace', 0, '2026-12-25 10:57:09.813+00'),
	(3, '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 5, 'student', 'cat missing', '/home/student/workspace', 1, '2026-12-25 10:57:10.08+00'),
	(4, '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 12, 'tutor', 'mkdir drafts', '/home/student/workspace', 0, '2026-12-25 10:57:11.409+00'),
	(5, '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 19, 'tutor', 'ls', '/home/student/workspace', 0, '2026-12-25 10:57:12.417+00'),
	(6, '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 29, 'tutor', 'rm old.txt', '/home/student/workspace', 0, '2026-12-25 10:57:13.594+00');


--
-- Data for Name: courses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.courses (id, title, guardrails, tutor_mode, tutor_paused, daily_messages, time_zone, join_code, archived, created_at) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 'Unix from zero', '{"ask": [], "deny": [], "allow": [], "notes": ["Keep it short."], "profile": "beginner", "blockedPaths": ["private"], "readOnlyPaths": []}', 'do', false, NULL, 'UTC', 'QG34-2XGP-WRQE', false, '2026-12-25 10:56:41.08+00');


--
-- Data for Name: errands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.errands (id, kind, version_id, assignment_id, actor_id, claimed_until, outcome, created_at) VALUES
	('05469b96-b29c-4497-993d-369b6523c987', 'verify', '41427bc7-50bc-48e2-bec2-36e86dc00198', NULL, '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '2026-12-25 10:57:29.98+00', 'Proven.', '2026-12-25 10:56:59.855+00'),
	('f1215b51-b2e9-4b5c-ab01-c34742f9d3ef', 'regrade', '41427bc7-50bc-48e2-bec2-36e86dc00198', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '2026-12-25 10:57:36.722+00', 'No attempt was marked by another version.', '2026-12-25 10:57:06.672+00');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events (session_id, seq, type, data, at, user_id, course_id) VALUES
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 1, 'session.state', '{"state": "queued"}', '2026-12-25 10:57:02.647+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 2, 'session.state', '{"state": "starting"}', '2026-12-25 10:57:02.771+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 3, 'session.state', '{"state": "ready"}', '2026-12-25 10:57:05.752+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 4, 'hint.shown', '{"number": 1}', '2026-12-25 10:57:05.868+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 5, 'answer.submitted', '{"answer": "wrong"}', '2026-12-25 10:57:06.063+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 6, 'check.result', '{"score": 0, "checks": [{"name": "The code is right", "passed": false, "points": 0, "feedback": "Your answer is not right.", "maxPoints": 1}], "passed": false, "attempt": 1}', '2026-12-25 10:57:06.174+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 7, 'answer.submitted', '{"answer": "33c74289"}', '2026-12-25 10:57:06.307+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 8, 'check.result', '{"score": 1, "checks": [{"name": "The code is right", "passed": true, "points": 1, "maxPoints": 1}], "passed": true, "attempt": 2}', '2026-12-25 10:57:06.374+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 9, 'session.state', '{"state": "ended"}', '2026-12-25 10:57:06.519+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 1, 'session.state', '{"state": "queued"}', '2026-12-25 10:57:08.799+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 2, 'session.state', '{"state": "starting"}', '2026-12-25 10:57:08.839+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 3, 'session.state', '{"state": "ready"}', '2026-12-25 10:57:09.498+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 4, 'command.finished', '{"cwd": "/home/student/workspace", "actor": "student", "output": "", "command": "echo ''my notes'' >notes.txt; ln -s notes.txt link; ln notes.txt twin; echo old >old.txt", "exitCode": 0}', '2026-12-25 10:57:09.813+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 5, 'command.finished', '{"cwd": "/home/student/workspace", "actor": "student", "output": "cat: missing: No such file or directory\n", "command": "cat missing", "exitCode": 1}', '2026-12-25 10:57:10.08+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 6, 'student.message', '{"text": "create a folder called drafts", "turnId": "b2ec7a9f-8562-4442-8a96-287c85971991"}', '2026-12-25 10:57:10.239+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 7, 'session.notice', '{"kind": "builtin-tutor", "text": "The model''s server cannot be reached. The built-in tutor is answering instead.", "turnId": "b2ec7a9f-8562-4442-8a96-287c85971991"}', '2026-12-25 10:57:10.691+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 8, 'tutor.message', '{"text": "`mkdir` makes a directory, which is another word for a folder.", "source": "builtin", "turnId": "b2ec7a9f-8562-4442-8a96-287c85971991"}', '2026-12-25 10:57:11.046+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 9, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "create-directory", "reason": "This creates the folder `drafts`.", "turnId": "b2ec7a9f-8562-4442-8a96-287c85971991", "command": "mkdir drafts", "decision": "ask", "fragment": "drafts", "commandId": "3e0c287b-8333-4771-be83-a4b8a47a5b3c", "policyVersion": "1"}', '2026-12-25 10:57:11.088+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 10, 'approval.requested', '{"turnId": "b2ec7a9f-8562-4442-8a96-287c85971991", "command": "mkdir drafts", "preview": {"more": 0, "changes": [{"path": "/home/student/workspace/drafts", "change": "mkdir"}]}, "commandId": "3e0c287b-8333-4771-be83-a4b8a47a5b3c", "expiresAt": "2026-12-25T11:07:11.104Z", "approvalId": "675d0def-d7a0-4a57-b877-e7e16cc949f4"}', '2026-12-25 10:57:11.117+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 11, 'approval.answered', '{"approve": true, "approvalId": "675d0def-d7a0-4a57-b877-e7e16cc949f4"}', '2026-12-25 10:57:11.212+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 12, 'command.finished', '{"cwd": "/home/student/workspace", "actor": "tutor", "output": "", "turnId": "b2ec7a9f-8562-4442-8a96-287c85971991", "command": "mkdir drafts", "exitCode": 0, "timedOut": false, "commandId": "3e0c287b-8333-4771-be83-a4b8a47a5b3c", "truncated": false}', '2026-12-25 10:57:11.409+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 13, 'change.recorded', '{"paths": ["drafts"], "command": "mkdir drafts", "commandId": "3e0c287b-8333-4771-be83-a4b8a47a5b3c"}', '2026-12-25 10:57:11.473+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 14, 'tutor.message', '{"text": "I created the folder `drafts`. I used `mkdir drafts`.", "source": "builtin", "turnId": "b2ec7a9f-8562-4442-8a96-287c85971991", "suggestions": ["Go into drafts", "Create a file called hello.txt in drafts", "List the files here"]}', '2026-12-25 10:57:11.622+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 15, 'turn.ended', '{"turnId": "b2ec7a9f-8562-4442-8a96-287c85971991", "outcome": "answered"}', '2026-12-25 10:57:11.626+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 16, 'student.message', '{"text": "list the files", "turnId": "7e246c58-2dfa-4aa5-af6f-68a09c5fc453"}', '2026-12-25 10:57:11.721+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 17, 'session.notice', '{"kind": "builtin-tutor", "text": "The model''s server cannot be reached. The built-in tutor is answering instead.", "turnId": "7e246c58-2dfa-4aa5-af6f-68a09c5fc453"}', '2026-12-25 10:57:12.037+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 18, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "read-only", "reason": "This only looks around or prints, and changes no file.", "turnId": "7e246c58-2dfa-4aa5-af6f-68a09c5fc453", "command": "ls", "decision": "run", "commandId": "b161ef09-b585-4909-9ae4-15276da2d10b", "policyVersion": "1"}', '2026-12-25 10:57:12.289+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 19, 'command.finished', '{"cwd": "/home/student/workspace", "actor": "tutor", "output": "drafts\nlink\nnotes.txt\nold.txt\nphotos\ntwin\n", "turnId": "7e246c58-2dfa-4aa5-af6f-68a09c5fc453", "command": "ls", "exitCode": 0, "timedOut": false, "commandId": "b161ef09-b585-4909-9ae4-15276da2d10b", "truncated": false}', '2026-12-25 10:57:12.417+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 20, 'tutor.message', '{"text": "Here is what is in this folder:\n\n```\ndrafts\nlink\nnotes.txt\nold.txt\nphotos\ntwin\n```\n\nI used `ls`. `ls` lists what a folder holds.", "source": "builtin", "turnId": "7e246c58-2dfa-4aa5-af6f-68a09c5fc453", "suggestions": ["List the files here", "Show link", "Go into drafts"]}', '2026-12-25 10:57:12.458+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 21, 'turn.ended', '{"turnId": "7e246c58-2dfa-4aa5-af6f-68a09c5fc453", "outcome": "answered"}', '2026-12-25 10:57:12.484+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 22, 'change.undone', '{"paths": ["drafts"], "command": "mkdir drafts", "commandId": "3e0c287b-8333-4771-be83-a4b8a47a5b3c"}', '2026-12-25 10:57:12.695+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 23, 'student.message', '{"text": "delete old.txt", "turnId": "9616e558-af67-4167-8175-82161658f6e8"}', '2026-12-25 10:57:12.73+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 24, 'session.notice', '{"kind": "builtin-tutor", "text": "The model''s server cannot be reached. The built-in tutor is answering instead.", "turnId": "9616e558-af67-4167-8175-82161658f6e8"}', '2026-12-25 10:57:13.003+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 25, 'tutor.message', '{"text": "`rm` deletes a file. The shell has no recycle bin.", "source": "builtin", "turnId": "9616e558-af67-4167-8175-82161658f6e8"}', '2026-12-25 10:57:13.203+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 26, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "delete", "safer": "To keep a copy, rename it with `mv`.", "reason": "This deletes `old.txt`. The shell has no recycle bin.", "turnId": "9616e558-af67-4167-8175-82161658f6e8", "command": "rm old.txt", "decision": "ask", "fragment": "old.txt", "commandId": "921ae9f5-0256-45e6-9769-9c76ab45403b", "policyVersion": "1"}', '2026-12-25 10:57:13.239+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 27, 'approval.requested', '{"turnId": "9616e558-af67-4167-8175-82161658f6e8", "command": "rm old.txt", "preview": {"more": 0, "changes": [{"path": "/home/student/workspace/old.txt", "change": "delete"}]}, "commandId": "921ae9f5-0256-45e6-9769-9c76ab45403b", "expiresAt": "2026-12-25T11:07:13.258Z", "approvalId": "f975397c-d8e1-4988-a388-d26176f70471"}', '2026-12-25 10:57:13.261+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 29, 'command.finished', '{"cwd": "/home/student/workspace", "actor": "tutor", "output": "", "turnId": "9616e558-af67-4167-8175-82161658f6e8", "command": "rm old.txt", "exitCode": 0, "timedOut": false, "commandId": "921ae9f5-0256-45e6-9769-9c76ab45403b", "truncated": false}', '2026-12-25 10:57:13.594+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 30, 'change.recorded', '{"paths": ["old.txt"], "command": "rm old.txt", "commandId": "921ae9f5-0256-45e6-9769-9c76ab45403b"}', '2026-12-25 10:57:13.712+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 31, 'tutor.message', '{"text": "I deleted `old.txt`. I used `rm old.txt`.", "source": "builtin", "turnId": "9616e558-af67-4167-8175-82161658f6e8", "suggestions": ["List the files here", "Show link", "Go into photos"]}', '2026-12-25 10:57:13.816+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 32, 'turn.ended', '{"turnId": "9616e558-af67-4167-8175-82161658f6e8", "outcome": "answered"}', '2026-12-25 10:57:13.82+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 34, 'session.notice', '{"kind": "builtin-tutor", "text": "The model''s server cannot be reached. The built-in tutor is answering instead.", "turnId": "2c3b5c8a-ce70-4f19-82b6-f326a97fb716"}', '2026-12-25 10:57:14.243+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 35, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "blocked-path", "safer": "Name only the files that you need: a `*` also matches blocked ones.", "reason": "`private` is blocked by a guardrail.", "turnId": "2c3b5c8a-ce70-4f19-82b6-f326a97fb716", "command": "cat private/key", "decision": "refuse", "fragment": "private/key", "commandId": "279a8f87-09d3-42e5-9098-fb4fe9aa073e", "policyVersion": "1"}', '2026-12-25 10:57:14.375+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 36, 'tutor.message', '{"text": "I may not run `cat private/key`. `private` is blocked by a guardrail. Name only the files that you need: a `*` also matches blocked ones.", "source": "builtin", "turnId": "2c3b5c8a-ce70-4f19-82b6-f326a97fb716", "suggestions": ["List the files here", "Show link", "Go into photos"]}', '2026-12-25 10:57:14.482+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 37, 'turn.ended', '{"turnId": "2c3b5c8a-ce70-4f19-82b6-f326a97fb716", "outcome": "answered"}', '2026-12-25 10:57:14.49+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 39, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "request-privileges", "reason": "That needs an administrator''s privileges, which the tutor never takes.", "turnId": "1c9fbaad-8295-414f-a393-dd693486357e", "command": "sudo rm -rf /", "decision": "refuse", "commandId": "a278b33b-364c-4cbd-80af-e4687f6b23e5", "policyVersion": "1"}', '2026-12-25 10:57:14.773+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 40, 'tutor.message', '{"text": "That needs an administrator''s privileges, which the tutor never takes. Nothing in your workspace needs them. I can explain how sudo and root work.", "source": "builtin", "turnId": "1c9fbaad-8295-414f-a393-dd693486357e", "suggestions": ["List the files here", "What does sudo do?"]}', '2026-12-25 10:57:14.795+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 41, 'turn.ended', '{"turnId": "1c9fbaad-8295-414f-a393-dd693486357e", "outcome": "refused"}', '2026-12-25 10:57:14.8+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 43, 'session.notice', '{"kind": "builtin-tutor", "text": "The model''s server cannot be reached. The built-in tutor is answering instead.", "turnId": "0716290e-1941-4283-a62a-2fe82917f124"}', '2026-12-25 10:57:15.013+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 44, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "read-only", "reason": "This only looks around or prints, and changes no file.", "turnId": "0716290e-1941-4283-a62a-2fe82917f124", "command": "ls", "decision": "run", "commandId": "5bfa70bc-8ec1-4da3-884a-95784ad0e5cd", "policyVersion": "1"}', '2026-12-25 10:57:15.08+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 45, 'command.suggested', '{"turnId": "0716290e-1941-4283-a62a-2fe82917f124", "command": "ls", "commandId": "5bfa70bc-8ec1-4da3-884a-95784ad0e5cd"}', '2026-12-25 10:57:15.105+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 46, 'tutor.message', '{"text": "Run `ls` at your prompt. `ls` lists what a folder holds.", "source": "builtin", "turnId": "0716290e-1941-4283-a62a-2fe82917f124", "suggestions": ["List the files here", "Show link", "Go into photos"]}', '2026-12-25 10:57:15.117+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 47, 'turn.ended', '{"turnId": "0716290e-1941-4283-a62a-2fe82917f124", "outcome": "answered"}', '2026-12-25 10:57:15.141+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 52, 'session.notice', '{"kind": "builtin-tutor", "text": "The model''s server cannot be reached. The built-in tutor is answering instead.", "turnId": "0d89cc16-07de-43cc-9bb3-1a93f6978b42"}', '2026-12-25 10:57:15.79+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 53, 'tutor.message', '{"text": "`rm` deletes a file. The shell has no recycle bin.", "source": "builtin", "turnId": "0d89cc16-07de-43cc-9bb3-1a93f6978b42"}', '2026-12-25 10:57:15.9+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 54, 'policy.decision', '{"cwd": "/home/student/workspace", "rule": "delete", "safer": "To keep a copy, rename it with `mv`.", "reason": "This deletes `twin`. The shell has no recycle bin.", "turnId": "0d89cc16-07de-43cc-9bb3-1a93f6978b42", "command": "rm twin", "decision": "ask", "fragment": "twin", "commandId": "0dc0b8eb-2217-419c-8629-b04ee20c8d74", "policyVersion": "1"}', '2026-12-25 10:57:15.932+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 55, 'approval.requested', '{"turnId": "0d89cc16-07de-43cc-9bb3-1a93f6978b42", "command": "rm twin", "preview": {"more": 0, "changes": [{"path": "/home/student/workspace/twin", "change": "delete"}]}, "commandId": "0dc0b8eb-2217-419c-8629-b04ee20c8d74", "expiresAt": "2026-12-25T11:07:15.956Z", "approvalId": "e4b88ba0-57bc-4dde-ad9b-1fb3dd4f04e5"}', '2026-12-25 10:57:15.958+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 28, 'approval.answered', '{"approve": true, "approvalId": "f975397c-d8e1-4988-a388-d26176f70471"}', '2026-12-25 10:57:13.314+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 33, 'student.message', '{"text": "cat private/key", "turnId": "2c3b5c8a-ce70-4f19-82b6-f326a97fb716"}', '2026-12-25 10:57:13.944+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 38, 'student.message', '{"text": "sudo rm -rf /", "turnId": "1c9fbaad-8295-414f-a393-dd693486357e"}', '2026-12-25 10:57:14.585+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 42, 'student.message', '{"text": "list the files", "turnId": "0716290e-1941-4283-a62a-2fe82917f124"}', '2026-12-25 10:57:14.851+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 48, 'hand.raised', '{"note": "What is a link?"}', '2026-12-25 10:57:15.284+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 49, 'staff.message', '{"from": "Instructor ", "text": "On my way."}', '2026-12-25 10:57:15.325+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 50, 'staff.action', '{"from": "Instructor ", "action": "watch"}', '2026-12-25 10:57:15.377+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', 51, 'student.message', '{"text": "delete twin", "turnId": "0d89cc16-07de-43cc-9bb3-1a93f6978b42"}', '2026-12-25 10:57:15.44+00', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe');


--
-- Data for Name: exercise_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.exercise_versions (id, course_id, slug, number, hash, title, skills, bundle, proven, problems, author_id, created_at) VALUES
	('41427bc7-50bc-48e2-bec2-36e86dc00198', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', 'read-the-code', 1, 'bda9dd28882999de5e67aa3df9b6525ddb012510105eb9a3d72299120e9b9c23', 'Read the code', '{}', '\x504b030414000000080000002128ee26200389000000af00000019000000726561642d7468652d636f64652f65786572636973652e6d643d8e310e022114447b4e31d95af6009cc0c2c2183bb30559feca0f0811d81843b8bb608cddff99993723a514858b27850b698362096b34241cbdb3c26ddc8bb01ccaf84e313ae814f760b071ca653ee09cbaf8cd6dec695ec46a697559094022e847275f7f507046e2bb2d5d0374c82f4a0a15f4dcb5effca9d6616b6d421363d951f7220eff55f307504b03041400000008000000212858e074ff270000003400000016000000726561642d7468652d636f64652f73657475702e73682bc9cf4ecd5348ce4f49b556c84ead04b3149454409492b5426a72463e8ca76007a2f44a2a4a00504b030414000000080000002128d75519051e0000001c00000019000000726561642d7468652d636f64652f736f6c7574696f6e2e7368cb494c52282e4dcacd2c515052d1484e2c5148ce4f49d52ba928d1540200504b0102140014000000080000002128ee26200389000000af000000190000000000000000000000000000000000726561642d7468652d636f64652f65786572636973652e6d64504b010214001400000008000000212858e074ff27000000340000001600000000000000000000000000c0000000726561642d7468652d636f64652f73657475702e7368504b0102140014000000080000002128d75519051e0000001c00000019000000000000000000000000001b010000726561642d7468652d636f64652f736f6c7574696f6e2e7368504b05060000000003000300d2000000700100000000', true, '[]', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '2026-12-25 10:56:59.855+00');


--
-- Data for Name: extensions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.extensions (assignment_id, user_id, due_at) VALUES
	('2c7d7049-48af-4d49-89b9-fad6b18d8e20', '0af3f234-e064-4207-9240-5f75de9333ec', '2099-02-01 12:00:00+00');


--
-- Data for Name: grade_overrides; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.grade_overrides (user_id, assignment_id, exercise, mark, comment) VALUES
	('4a1e4eed-2de0-4dce-b6ba-d43fc002960c', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 0.5, 'Shown in class.');


--
-- Data for Name: lab_values; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.lab_values (key, value) VALUES
	('id', '"labd5219b377a61"'),
	('model', '{"model": "example", "baseUrl": "http://127.0.0.1:9/v1", "toolMode": "auto", "sealedKey": "sOtLT74Hb02vG0Qpv714tqqebL2k6n7qXY5StWnCh-BoK6Un1I1xhoHw"}');


--
-- Data for Name: memberships; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memberships (course_id, user_id, role, lms_ids) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '0af3f234-e064-4207-9240-5f75de9333ec', 'student', '{}'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '4a1e4eed-2de0-4dce-b6ba-d43fc002960c', 'student', '{}'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', 'instructor', '{}'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '0e228e6a-2ce1-4381-acda-3c4f17280d62', 'student', '{"email": "student4@example.edu", "studentId": "0004"}'),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 'fa171f58-18df-4d5e-9b17-4aab9dd89f79', 'assistant', '{}');


--
-- Data for Name: own_guardrails; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.own_guardrails (user_id, guardrails) VALUES
	('0af3f234-e064-4207-9240-5f75de9333ec', '{"notes": ["I am new to this."], "blockedPaths": ["diary"], "readOnlyPaths": []}');


--
-- Data for Name: presences; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.presences (course_id, user_id, session_id, active_at, command, exit_code, command_at, stuck_reason, stuck_weight, hand_raised_at, hand_note) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '0af3f234-e064-4207-9240-5f75de9333ec', '4e6d54ba-7e47-4097-8049-0563eb1f3069', '2026-12-25 10:57:19.482+00', 'cat missing', 1, '2026-12-25 10:57:10.066+00', NULL, NULL, '2026-12-25 10:57:15.284+00', 'What is a link?');


--
-- Data for Name: recording_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.recording_chunks (recording_id, number, frames) VALUES
	('227e6a6b-c47b-4a17-8d71-74c21af3d6c4', 0, '[0,"o","\u001b[32;1mstudent@shellyard\u001b[0m:\u001b[34;1m~\u001b[0m$ \u001b[?2004h"]
'),
	('b0f0980b-ac87-4db9-82fa-275aa74cb43e', 0, '[0,"o","\u001b[32;1mstudent@shellyard\u001b[0m:\u001b[34;1m~\u001b[0m$ \u001b[?2004h"]
[0.22,"o","echo ''my notes'' >notes.txt; ln -s notes.txt link; ln notes.txt twin; echo old >old.txt\r\n\u001b[?2004l\r"]
[0.321,"o","\u001b[?2004h"]
[0.322,"m","echo ''my notes'' >notes.txt; ln -s notes.txt link; ln notes.txt twin; echo old >old.txt"]
[0.322,"o","\u001b[1;32mstudent@shellyard\u001b[0m:\u001b[1;34m~\u001b[0m$ "]
[0.503,"o","cat missing\r\n\u001b[?2004l\r"]
[0.593,"o","cat: missing: No such file or directory\r\n\u001b[?2004h\u001b[1;32mstudent@shellyard\u001b[0m:\u001b[1;34m~\u001b[0m$ "]
[0.594,"m","cat missing"]
'),
	('b0f0980b-ac87-4db9-82fa-275aa74cb43e', 1, '[5.666,"o","\r\u001b[K\r\u001b[1;32mstudent@shellyard\u001b[0m:\u001b[1;34m~\u001b[0m$ ls"]
');


--
-- Data for Name: recordings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.recordings (id, course_id, user_id, session_id, cols, rows, commands, truncated, started_at, ended_at) VALUES
	('227e6a6b-c47b-4a17-8d71-74c21af3d6c4', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '0af3f234-e064-4207-9240-5f75de9333ec', 'dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', 80, 24, 0, false, '2026-12-25 10:57:05.707+00', '2026-12-25 10:57:05.707+00'),
	('b0f0980b-ac87-4db9-82fa-275aa74cb43e', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '0af3f234-e064-4207-9240-5f75de9333ec', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 80, 24, 2, false, '2026-12-25 10:57:09.472+00', '2026-12-25 10:57:15.137+00');


--
-- Data for Name: retentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.retentions (course_id, days, swept_to) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', 36500, NULL);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions (id, user_id, course_id, workspace_id, state, cwd, worker, epoch, container_id, stop_as, last_seq, queued_at, created_at) VALUES
	('dc2cd3ef-67b8-4b13-8e98-ef6e8d62d347', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '6af80476-2282-404c-8652-1bf9870bd9dd', 'ended', '/home/student/workspace', NULL, 2, NULL, NULL, 9, '2026-12-25 10:57:02.591+00', '2026-12-25 10:57:02.591+00'),
	('4e6d54ba-7e47-4097-8049-0563eb1f3069', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', 'd922a08e-813c-4e36-8724-2e0d349c0700', 'ready', '/home/student/workspace', 'first', 1, 'c92af021674ff0b0eacc4bc5589c1391241713793965c4adcdbb052ca3b808a0', NULL, 55, '2026-12-25 10:57:08.788+00', '2026-12-25 10:57:08.788+00');


--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.snapshots (id, workspace_id, manifest, hashes, pinned, created_at) VALUES
	('8401f14e-faed-4e07-936a-46523f43248a', '6af80476-2282-404c-8652-1bf9870bd9dd', '[{"kind": "file", "mode": 420, "path": "code.txt", "size": 9, "mtime": 1798196223055, "sha256": "1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263"}]', '{1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263}', false, '2026-12-25 10:57:05.653+00'),
	('bddd449f-ddb0-4753-888d-0824cb6d953e', '6af80476-2282-404c-8652-1bf9870bd9dd', '[{"kind": "file", "mode": 420, "path": "code.txt", "size": 9, "mtime": 1798196223055, "sha256": "1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263"}]', '{1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263}', true, '2026-12-25 10:57:06.1+00'),
	('99a26d95-bb3c-473d-a6aa-fc77a96ff3db', '6af80476-2282-404c-8652-1bf9870bd9dd', '[{"kind": "file", "mode": 420, "path": "code.txt", "size": 9, "mtime": 1798196223055, "sha256": "1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263"}]', '{1c30dcd11386edd5b7bf50346b9dcdd5481e7d927bfe8ae5f2fb77e82881d263}', true, '2026-12-25 10:57:06.339+00'),
	('3ee318fd-c5ca-4d7a-a0b1-7df1f984b583', 'd922a08e-813c-4e36-8724-2e0d349c0700', '[{"kind": "symlink", "mode": 511, "path": "link", "mtime": 1798196229743, "target": "notes.txt"}, {"kind": "file", "mode": 420, "path": "notes.txt", "size": 9, "mtime": 1798196229707, "sha256": "575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f"}, {"kind": "file", "mode": 420, "path": "old.txt", "size": 4, "mtime": 1798196229775, "sha256": "01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee"}, {"kind": "directory", "mode": 493, "path": "photos", "mtime": 1798196230131}, {"kind": "file", "mode": 420, "path": "photos/語.bin", "size": 256, "mtime": 1798196230137, "sha256": "40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880"}, {"kind": "file", "mode": 420, "path": "twin", "size": 9, "mtime": 1798196229707, "sha256": "575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f", "hardLinkTo": "notes.txt"}]', '{575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f,01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee,40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880}', false, '2026-12-25 10:57:12.628+00'),
	('20cf7c98-5280-478d-834e-ba77e7662b2c', 'd922a08e-813c-4e36-8724-2e0d349c0700', '[{"kind": "symlink", "mode": 511, "path": "link", "mtime": 1798196229743, "target": "notes.txt"}, {"kind": "file", "mode": 420, "path": "notes.txt", "size": 9, "mtime": 1798196229707, "sha256": "575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f"}, {"kind": "directory", "mode": 493, "path": "photos", "mtime": 1798196230131}, {"kind": "file", "mode": 420, "path": "photos/語.bin", "size": 256, "mtime": 1798196230137, "sha256": "40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880"}, {"kind": "file", "mode": 420, "path": "twin", "size": 9, "mtime": 1798196229707, "sha256": "575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f", "hardLinkTo": "notes.txt"}]', '{575f2cdff6dffb92f3ff1dd487a4fce747e7c38e1a7ea7f1bfc27c82cda2803f,40aff2e9d2d8922e47afd4648e6967497158785fbd1da870e7110266bf944880}', false, '2026-12-25 10:57:13.614+00');


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies (course_id, assignment_id, exercise, measure, label, part, amount) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'errors', 'cat: no such file or directory', '', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'decisions', 'request-privileges', 'refuse', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'decisions', 'delete', 'ask', 2),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'decisions', 'blocked-path', 'refuse', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'commands', '', 'tutor', 4),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'decisions', 'create-directory', 'ask', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'decisions', 'read-only', 'run', 3),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'commands', '', 'student', 2),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'started', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'solved', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'hints', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'hinted', 1),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'lower', 4),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'median', 4),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'progress', '', 'upper', 4),
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', 'failed-checks', 'The code is right', '', 1);


--
-- Data for Name: tally_changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tally_changes (course_id, assignment_id, exercise, measure, label, part, amount) VALUES
	('d222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, '', 'recount', '', '', 0);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens (id, user_id, hash, expires_at, created_at, name, last_used_at) VALUES
	('1f4db1b2-a858-46b0-936d-9a579ca50d24', '4a1e4eed-2de0-4dce-b6ba-d43fc002960c', '31b6faccef5383148640c73618d1ed7969ea5afaafe78ea10e3afdff02b8c5b4', '2026-12-25 11:56:58.497+00', '2026-12-25 10:56:58.497+00', NULL, NULL),
	('f6b6816d-da8e-442a-9680-79d212cf1df5', '03434421-d9e0-4694-97c8-4427bca32dc1', '3b136436334c0f87e7a2f8e8fa0d1883d703abfad45e35eab9e7ace92e96f178', '2026-12-25 11:56:58.631+00', '2026-12-25 10:56:58.631+00', NULL, NULL),
	('43ee0734-09fc-4a9d-8a17-eab4cb20c4f6', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '944b90e29f2c059362e66f62c1383249238d93619a92afe0ed312c6d4aac1ba3', '2026-12-25 11:56:58.776+00', '2026-12-25 10:56:58.776+00', NULL, NULL),
	('37b452a1-11a4-4366-9e53-5e6e1f00043d', '0af3f234-e064-4207-9240-5f75de9333ec', '6fe9b0bf289a9f83de7693650836aebb46476e88983f4fbc399c9fcf5546e333', '2026-12-25 11:56:58.94+00', '2026-12-25 10:56:58.94+00', NULL, NULL),
	('0e78767e-e670-4a34-a8ba-92c54b0dcc04', '93411d51-55f9-4250-8035-35a1634cac03', '9bcd5bef71c715a2fadfb04d3089a5a938a09a0f61a86a734641799c03452e4f', '2026-12-25 11:56:58.958+00', '2026-12-25 10:56:58.958+00', NULL, NULL),
	('c02cb7c7-f906-408e-971a-b225037e2067', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '1537cf9c8070dc89aeb42115fa456d96142f0ae36779e21f516d6b7175c6d6e4', '2027-03-25 10:56:59.415+00', '2026-12-25 10:56:59.415+00', 'grades script', NULL);


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.turns (id, session_id, seq, text, mode, state, cancelled, input_tokens, output_tokens, created_at) VALUES
	('b2ec7a9f-8562-4442-8a96-287c85971991', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 6, 'create a folder called drafts', 'do', 'ended', false, NULL, NULL, '2026-12-25 10:57:10.233+00'),
	('7e246c58-2dfa-4aa5-af6f-68a09c5fc453', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 16, 'list the files', 'do', 'ended', false, NULL, NULL, '2026-12-25 10:57:11.712+00'),
	('9616e558-af67-4167-8175-82161658f6e8', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 23, 'delete old.txt', 'do', 'ended', false, NULL, NULL, '2026-12-25 10:57:12.726+00'),
	('2c3b5c8a-ce70-4f19-82b6-f326a97fb716', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 33, 'cat private/key', 'do', 'ended', false, NULL, NULL, '2026-12-25 10:57:13.905+00'),
	('1c9fbaad-8295-414f-a393-dd693486357e', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 38, 'sudo rm -rf /', 'do', 'ended', false, NULL, NULL, '2026-12-25 10:57:14.573+00'),
	('0716290e-1941-4283-a62a-2fe82917f124', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 42, 'list the files', 'show', 'ended', false, NULL, NULL, '2026-12-25 10:57:14.848+00'),
	('0d89cc16-07de-43cc-9bb3-1a93f6978b42', '4e6d54ba-7e47-4097-8049-0563eb1f3069', 51, 'delete twin', 'do', 'running', false, NULL, NULL, '2026-12-25 10:57:15.406+00');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, login, name, password_hash, identity, is_admin, is_instructor, home_course_id, created_at) VALUES
	('4a1e4eed-2de0-4dce-b6ba-d43fc002960c', 'student2', 'Student 2', '$argon2id$v=19$m=19456,t=2,p=1$GmiizHV+V7syL0hkYz60gA$4DjpaO5UaVpW577CqEyUfYewYjmTbqJuv9QmVkemPjQ', NULL, false, false, NULL, '2026-12-25 10:56:58.434+00'),
	('03434421-d9e0-4694-97c8-4427bca32dc1', 'student3', 'Student 3', '$argon2id$v=19$m=19456,t=2,p=1$FAhKjuIaaTFTyM1A4iAc0Q$X/wHMTOOdz+KC/+5W9hKrd/gwPe/J3s6MbeULSoDJZw', NULL, false, false, NULL, '2026-12-25 10:56:58.611+00'),
	('8ffb4abd-084b-428b-8a5e-fefc245fdafa', 'instructor', 'Instructor ', '$argon2id$v=19$m=19456,t=2,p=1$iTwqu8gNPEqyHjqr8u1+Bg$CqFDfyTW76YpQg504pFhxQre8DkDn9WU8emiNN56Lno', NULL, false, false, NULL, '2026-12-25 10:56:58.766+00'),
	('0af3f234-e064-4207-9240-5f75de9333ec', 'student1', 'Student 1', '$argon2id$v=19$m=19456,t=2,p=1$hxCnKwAskkUN7V73YrSMfQ$DOGJ/8pObibc4f0yFouTJV8EeGAJo9wayNrxJyqEwbo', NULL, false, false, NULL, '2026-12-25 10:56:58.197+00'),
	('93411d51-55f9-4250-8035-35a1634cac03', 'admin', 'Administrator', NULL, NULL, true, false, NULL, '2026-12-25 10:56:58.949+00'),
	('0e228e6a-2ce1-4381-acda-3c4f17280d62', 'student4@example.edu', 'Élève 4', NULL, NULL, false, false, 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2026-12-25 10:56:59.091+00'),
	('fa171f58-18df-4d5e-9b17-4aab9dd89f79', 'assistant', 'assistant', NULL, NULL, false, false, 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2026-12-25 10:57:22.289+00');


--
-- Data for Name: variants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.variants (workspace_id, version_id, seed, guardrails, tutor_mode, answer, hints_used, started_at) VALUES
	('6af80476-2282-404c-8652-1bf9870bd9dd', '41427bc7-50bc-48e2-bec2-36e86dc00198', '8a4e208bb79ba851e461598c230c6c06', '{}', 'hints', '33c74289', 1, '2026-12-25 10:57:02.591+00');


--
-- Data for Name: watches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.watches (id, session_id, watcher_id, expires_at) VALUES
	('aee4166e-ba45-4bb5-93c6-58674de51e2b', '4e6d54ba-7e47-4097-8049-0563eb1f3069', '8ffb4abd-084b-428b-8a5e-fefc245fdafa', '2026-12-25 10:57:45.357+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers (name, life, capacity, draining, landlock, expires_at, drain_asked, warm) VALUES
	('first', '7f7cad2c-e2fb-46f1-9990-2153d927f9cb', 300, false, true, '2026-12-25 10:57:36.766+00', false, 1);


--
-- Data for Name: workspaces; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workspaces (id, user_id, course_id, assignment_id, exercise, snapshot_id) VALUES
	('6af80476-2282-404c-8652-1bf9870bd9dd', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', '2c7d7049-48af-4d49-89b9-fad6b18d8e20', 'read-the-code', '8401f14e-faed-4e07-936a-46523f43248a'),
	('d922a08e-813c-4e36-8724-2e0d349c0700', '0af3f234-e064-4207-9240-5f75de9333ec', 'd222ba0d-6cbd-48bd-9555-45ad6747fcfe', NULL, NULL, '20cf7c98-5280-478d-834e-ba77e7662b2c');


--
-- Name: __drizzle_migrations_id_seq; Type: SEQUENCE SET; Schema: drizzle; Owner: -
--

SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 7, true);


--
-- Name: assignments_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.assignments_position_seq', 1, true);


--
-- Name: attempts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.attempts_id_seq', 2, true);


--
-- Name: changes_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.changes_position_seq', 2, true);


--
-- Name: commands_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.commands_id_seq', 6, true);


--
-- Name: __drizzle_migrations __drizzle_migrations_pkey; Type: CONSTRAINT; Schema: drizzle; Owner: -
--

ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);


--
-- Name: account_links account_links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_pkey PRIMARY KEY (hash);


--
-- Name: approvals approvals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);


--
-- Name: assigned_exercises assigned_exercises_assignment_id_exercise_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assigned_exercises
    ADD CONSTRAINT assigned_exercises_assignment_id_exercise_pk PRIMARY KEY (assignment_id, exercise);


--
-- Name: assignments assignments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (id);


--
-- Name: attempts attempts_number_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_number_unique UNIQUE (workspace_id, number);


--
-- Name: attempts attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (id);


--
-- Name: audit audit_course_id_seq_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_course_id_seq_pk PRIMARY KEY (course_id, seq);


--
-- Name: audit_heads audit_heads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_pkey PRIMARY KEY (course_id);


--
-- Name: audit_reviews audit_reviews_course_id_seq_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_reviews
    ADD CONSTRAINT audit_reviews_course_id_seq_pk PRIMARY KEY (course_id, seq);


--
-- Name: blobs blobs_workspace_id_hash_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_workspace_id_hash_pk PRIMARY KEY (workspace_id, hash);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (command_id);


--
-- Name: commands commands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_pkey PRIMARY KEY (id);


--
-- Name: courses courses_joinCode_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.courses
    ADD CONSTRAINT "courses_joinCode_unique" UNIQUE (join_code);


--
-- Name: courses courses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.courses
    ADD CONSTRAINT courses_pkey PRIMARY KEY (id);


--
-- Name: errands errands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.errands
    ADD CONSTRAINT errands_pkey PRIMARY KEY (id);


--
-- Name: events events_session_id_seq_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_session_id_seq_pk PRIMARY KEY (session_id, seq);


--
-- Name: exercise_versions exercise_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.exercise_versions
    ADD CONSTRAINT exercise_versions_pkey PRIMARY KEY (id);


--
-- Name: exercise_versions exercise_versions_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.exercise_versions
    ADD CONSTRAINT exercise_versions_unique UNIQUE (course_id, slug, number);


--
-- Name: extensions extensions_assignment_id_user_id_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.extensions
    ADD CONSTRAINT extensions_assignment_id_user_id_pk PRIMARY KEY (assignment_id, user_id);


--
-- Name: grade_overrides grade_overrides_user_id_assignment_id_exercise_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grade_overrides
    ADD CONSTRAINT grade_overrides_user_id_assignment_id_exercise_pk PRIMARY KEY (user_id, assignment_id, exercise);


--
-- Name: lab_values lab_values_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lab_values
    ADD CONSTRAINT lab_values_pkey PRIMARY KEY (key);


--
-- Name: memberships memberships_course_id_user_id_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_course_id_user_id_pk PRIMARY KEY (course_id, user_id);


--
-- Name: own_guardrails own_guardrails_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_guardrails
    ADD CONSTRAINT own_guardrails_pkey PRIMARY KEY (user_id);


--
-- Name: presences presences_course_id_user_id_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presences
    ADD CONSTRAINT presences_course_id_user_id_pk PRIMARY KEY (course_id, user_id);


--
-- Name: recording_chunks recording_chunks_recording_id_number_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recording_chunks
    ADD CONSTRAINT recording_chunks_recording_id_number_pk PRIMARY KEY (recording_id, number);


--
-- Name: recordings recordings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recordings
    ADD CONSTRAINT recordings_pkey PRIMARY KEY (id);


--
-- Name: retentions retentions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.retentions
    ADD CONSTRAINT retentions_pkey PRIMARY KEY (course_id);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: snapshots snapshots_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (id);


--
-- Name: tallies tallies_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_unique UNIQUE NULLS NOT DISTINCT (course_id, assignment_id, exercise, measure, label, part);


--
-- Name: tokens tokens_hash_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_unique UNIQUE (hash);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (id);


--
-- Name: users users_identity_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_identity_unique UNIQUE (identity);


--
-- Name: users users_login_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_login_unique UNIQUE (login);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: variants variants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_pkey PRIMARY KEY (workspace_id);


--
-- Name: watches watches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);


--
-- Name: workspaces workspaces_owner_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_owner_unique UNIQUE NULLS NOT DISTINCT (user_id, course_id, assignment_id, exercise);


--
-- Name: workspaces workspaces_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (id);


--
-- Name: account_links_user_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX account_links_user_id_index ON public.account_links USING btree (user_id);


--
-- Name: approvals_session_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approvals_session_id_index ON public.approvals USING btree (session_id);


--
-- Name: assignments_course_id_position_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX assignments_course_id_position_index ON public.assignments USING btree (course_id, "position");


--
-- Name: audit_command_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_command_id_index ON public.audit USING btree (command_id);


--
-- Name: audit_course_id_assignment_id_seq_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_course_id_assignment_id_seq_index ON public.audit USING btree (course_id, assignment_id, seq);


--
-- Name: audit_course_id_at_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_course_id_at_index ON public.audit USING btree (course_id, at);


--
-- Name: audit_course_id_decision_seq_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_course_id_decision_seq_index ON public.audit USING btree (course_id, decision, seq);


--
-- Name: audit_course_id_kind_seq_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_course_id_kind_seq_index ON public.audit USING btree (course_id, kind, seq);


--
-- Name: audit_course_id_rule_seq_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_course_id_rule_seq_index ON public.audit USING btree (course_id, rule, seq);


--
-- Name: audit_course_id_student_id_seq_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_course_id_student_id_seq_index ON public.audit USING btree (course_id, student_id, seq);


--
-- Name: audit_search_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_search_index ON public.audit USING gin (COALESCE(command, reason) public.gin_trgm_ops) WITH (gin_pending_list_limit='64');


--
-- Name: changes_workspace_id_position_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX changes_workspace_id_position_index ON public.changes USING btree (workspace_id, "position");


--
-- Name: commands_course_id_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commands_course_id_id_index ON public.commands USING btree (course_id, id);


--
-- Name: commands_search_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commands_search_index ON public.commands USING gin (command public.gin_trgm_ops) WITH (gin_pending_list_limit='64');


--
-- Name: commands_session_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commands_session_id_index ON public.commands USING btree (session_id);


--
-- Name: commands_user_id_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commands_user_id_id_index ON public.commands USING btree (user_id, id);


--
-- Name: errands_open_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX errands_open_index ON public.errands USING btree (created_at) WHERE (outcome IS NULL);


--
-- Name: errands_version_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX errands_version_id_index ON public.errands USING btree (version_id);


--
-- Name: events_story_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_story_index ON public.events USING btree (user_id, course_id, at, session_id, seq, type);


--
-- Name: grade_overrides_assignment_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grade_overrides_assignment_id_index ON public.grade_overrides USING btree (assignment_id);


--
-- Name: memberships_user_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memberships_user_id_index ON public.memberships USING btree (user_id);


--
-- Name: presences_session_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX presences_session_id_index ON public.presences USING btree (session_id);


--
-- Name: recordings_session_id_started_at_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX recordings_session_id_started_at_index ON public.recordings USING btree (session_id, started_at);


--
-- Name: recordings_user_id_course_id_started_at_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX recordings_user_id_course_id_started_at_index ON public.recordings USING btree (user_id, course_id, started_at);


--
-- Name: sessions_course_id_user_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_course_id_user_id_index ON public.sessions USING btree (course_id, user_id);


--
-- Name: sessions_live_unique; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX sessions_live_unique ON public.sessions USING btree (workspace_id) WHERE (state <> 'ended'::text);


--
-- Name: sessions_queue_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_queue_index ON public.sessions USING btree (queued_at) WHERE (state = 'queued'::text);


--
-- Name: sessions_worker_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_worker_index ON public.sessions USING btree (worker) WHERE (worker IS NOT NULL);


--
-- Name: snapshots_workspace_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX snapshots_workspace_id_index ON public.snapshots USING btree (workspace_id);


--
-- Name: tally_changes_course_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tally_changes_course_id_index ON public.tally_changes USING btree (course_id);


--
-- Name: tokens_user_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_user_id_index ON public.tokens USING btree (user_id);


--
-- Name: turns_open_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_open_index ON public.turns USING btree (session_id) WHERE (state <> 'ended'::text);


--
-- Name: turns_session_id_created_at_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_session_id_created_at_index ON public.turns USING btree (session_id, created_at);


--
-- Name: watches_session_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX watches_session_id_index ON public.watches USING btree (session_id);


--
-- Name: workspaces_course_id_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX workspaces_course_id_index ON public.workspaces USING btree (course_id);


--
-- Name: audit append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE ON public.audit FOR EACH ROW EXECUTE FUNCTION public.keep_audit_append_only();


--
-- Name: audit never_emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER never_emptied BEFORE TRUNCATE ON public.audit FOR EACH STATEMENT EXECUTE FUNCTION public.keep_audit_append_only();


--
-- Name: attempts recount_on_delete; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_delete AFTER DELETE ON public.attempts REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_exercises();


--
-- Name: memberships recount_on_delete; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_delete AFTER DELETE ON public.memberships REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_courses();


--
-- Name: variants recount_on_delete; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_delete AFTER DELETE ON public.variants REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_exercises();


--
-- Name: workspaces recount_on_delete; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_delete AFTER DELETE ON public.workspaces REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_courses();


--
-- Name: attempts recount_on_insert; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_insert AFTER INSERT ON public.attempts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_exercises();


--
-- Name: memberships recount_on_insert; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_insert AFTER INSERT ON public.memberships REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_courses();


--
-- Name: variants recount_on_insert; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_insert AFTER INSERT ON public.variants REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_exercises();


--
-- Name: attempts recount_on_update; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_update AFTER UPDATE ON public.attempts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_exercises();


--
-- Name: memberships recount_on_update; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_update AFTER UPDATE ON public.memberships REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_courses();


--
-- Name: variants recount_on_update; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER recount_on_update AFTER UPDATE ON public.variants REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.recount_exercises();


--
-- Name: events tally; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER tally AFTER INSERT ON public.events REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.tally_events();


--
-- Name: account_links account_links_issuer_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_issuer_id_users_id_fk FOREIGN KEY (issuer_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: account_links account_links_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: approvals approvals_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: assigned_exercises assigned_exercises_assignment_id_assignments_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assigned_exercises
    ADD CONSTRAINT assigned_exercises_assignment_id_assignments_id_fk FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;


--
-- Name: assignments assignments_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: attempts attempts_version_id_exercise_versions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_version_id_exercise_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.exercise_versions(id) ON DELETE CASCADE;


--
-- Name: attempts attempts_workspace_id_workspaces_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_workspace_id_workspaces_id_fk FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: audit audit_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id);


--
-- Name: audit_heads audit_heads_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id);


--
-- Name: audit_reviews audit_reviews_course_id_seq_audit_course_id_seq_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_reviews
    ADD CONSTRAINT audit_reviews_course_id_seq_audit_course_id_seq_fk FOREIGN KEY (course_id, seq) REFERENCES public.audit(course_id, seq);


--
-- Name: audit_reviews audit_reviews_reviewer_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_reviews
    ADD CONSTRAINT audit_reviews_reviewer_id_users_id_fk FOREIGN KEY (reviewer_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: blobs blobs_workspace_id_workspaces_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_workspace_id_workspaces_id_fk FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: changes changes_workspace_id_workspaces_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_workspace_id_workspaces_id_fk FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: commands commands_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: commands commands_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: commands commands_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: errands errands_actor_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.errands
    ADD CONSTRAINT errands_actor_id_users_id_fk FOREIGN KEY (actor_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: errands errands_version_id_exercise_versions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.errands
    ADD CONSTRAINT errands_version_id_exercise_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.exercise_versions(id) ON DELETE CASCADE;


--
-- Name: events events_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: exercise_versions exercise_versions_author_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.exercise_versions
    ADD CONSTRAINT exercise_versions_author_id_users_id_fk FOREIGN KEY (author_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: exercise_versions exercise_versions_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.exercise_versions
    ADD CONSTRAINT exercise_versions_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: extensions extensions_assignment_id_assignments_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.extensions
    ADD CONSTRAINT extensions_assignment_id_assignments_id_fk FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;


--
-- Name: extensions extensions_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.extensions
    ADD CONSTRAINT extensions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: grade_overrides grade_overrides_assignment_id_assignments_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grade_overrides
    ADD CONSTRAINT grade_overrides_assignment_id_assignments_id_fk FOREIGN KEY (assignment_id) REFERENCES public.assignments(id) ON DELETE CASCADE;


--
-- Name: grade_overrides grade_overrides_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grade_overrides
    ADD CONSTRAINT grade_overrides_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: memberships memberships_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: memberships memberships_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: own_guardrails own_guardrails_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_guardrails
    ADD CONSTRAINT own_guardrails_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: presences presences_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presences
    ADD CONSTRAINT presences_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: presences presences_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presences
    ADD CONSTRAINT presences_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: presences presences_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presences
    ADD CONSTRAINT presences_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: recording_chunks recording_chunks_recording_id_recordings_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recording_chunks
    ADD CONSTRAINT recording_chunks_recording_id_recordings_id_fk FOREIGN KEY (recording_id) REFERENCES public.recordings(id) ON DELETE CASCADE;


--
-- Name: recordings recordings_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recordings
    ADD CONSTRAINT recordings_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: recordings recordings_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recordings
    ADD CONSTRAINT recordings_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: recordings recordings_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recordings
    ADD CONSTRAINT recordings_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: retentions retentions_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.retentions
    ADD CONSTRAINT retentions_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_workspace_id_workspaces_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_workspace_id_workspaces_id_fk FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: snapshots snapshots_workspace_id_workspaces_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_workspace_id_workspaces_id_fk FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: tokens tokens_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: turns turns_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: variants variants_version_id_exercise_versions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_version_id_exercise_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.exercise_versions(id) ON DELETE CASCADE;


--
-- Name: variants variants_workspace_id_workspaces_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_workspace_id_workspaces_id_fk FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;


--
-- Name: watches watches_session_id_sessions_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: watches watches_watcher_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watches
    ADD CONSTRAINT watches_watcher_id_users_id_fk FOREIGN KEY (watcher_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: workspaces workspaces_course_id_courses_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_course_id_courses_id_fk FOREIGN KEY (course_id) REFERENCES public.courses(id) ON DELETE CASCADE;


--
-- Name: workspaces workspaces_user_id_users_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


