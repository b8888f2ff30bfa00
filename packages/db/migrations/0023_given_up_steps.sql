CREATE TABLE "given_up_steps" (
	"user_id" uuid NOT NULL,
	"assignment_id" uuid NOT NULL,
	"exercise" text NOT NULL,
	"at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "given_up_steps_assignment_id_user_id_exercise_pk" PRIMARY KEY("assignment_id","user_id","exercise")
);
--> statement-breakpoint
ALTER TABLE "given_up_steps" ADD CONSTRAINT "given_up_steps_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "given_up_steps" ADD CONSTRAINT "given_up_steps_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
-- The times of those of a student's sections that have any for an assignment, for many students at
-- once. Staff belong to sections too, and have none.
CREATE VIEW own_section_times AS
  SELECT class.course_id, own.assignment_id, place.user_id,
    min(coalesce(own.opens_at, class.opens_at)) AS opens_at,
    max(coalesce(own.due_at, class.due_at, 'infinity')) AS due_at
  FROM section_members place
  JOIN section_times own ON own.section_id = place.section_id
  JOIN assignments class ON class.id = own.assignment_id
  WHERE NOT EXISTS (
    SELECT FROM memberships
    WHERE course_id = class.course_id AND user_id = place.user_id AND role <> 'student')
  GROUP BY class.course_id, own.assignment_id, place.user_id;
--> statement-breakpoint
CREATE OR REPLACE FUNCTION times_of_sections(
  assignment uuid, student uuid, OUT opens_at timestamptz, OUT due_at timestamptz
) LANGUAGE plpgsql STABLE AS $$
BEGIN
  SELECT own.opens_at, own.due_at INTO opens_at, due_at
  FROM own_section_times own WHERE own.assignment_id = assignment AND own.user_id = student;
END $$;
