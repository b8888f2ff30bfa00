CREATE TABLE "section_members" (
	"section_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "section_members_section_id_user_id_pk" PRIMARY KEY("section_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "section_times" (
	"assignment_id" uuid NOT NULL,
	"section_id" uuid NOT NULL,
	"opens_at" timestamp (3) with time zone,
	"due_at" timestamp (3) with time zone,
	CONSTRAINT "section_times_assignment_id_section_id_pk" PRIMARY KEY("assignment_id","section_id")
);
--> statement-breakpoint
CREATE TABLE "sections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"course_id" uuid NOT NULL,
	"name" text NOT NULL,
	"roster_name" text,
	CONSTRAINT "sections_courseId_name_unique" UNIQUE("course_id","name")
);
--> statement-breakpoint
ALTER TABLE "section_members" ADD CONSTRAINT "section_members_section_id_sections_id_fk" FOREIGN KEY ("section_id") REFERENCES "public"."sections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "section_members" ADD CONSTRAINT "section_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "section_times" ADD CONSTRAINT "section_times_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "section_times" ADD CONSTRAINT "section_times_section_id_sections_id_fk" FOREIGN KEY ("section_id") REFERENCES "public"."sections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sections" ADD CONSTRAINT "sections_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "section_members_user_id_index" ON "section_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "section_times_section_id_index" ON "section_times" USING btree ("section_id");--> statement-breakpoint
-- The times of those of a student's sections that have any for an assignment. Staff belong to
-- sections too, and have none. As a subquery for each row, this would make the planner think a
-- gradebook costly enough to compile, which takes seconds.
CREATE FUNCTION times_of_sections(
  assignment uuid, student uuid, OUT opens_at timestamptz, OUT due_at timestamptz
) LANGUAGE plpgsql STABLE AS $$
BEGIN
  SELECT min(coalesce(own.opens_at, class.opens_at)), max(coalesce(own.due_at, class.due_at, 'infinity'))
  INTO opens_at, due_at
  FROM section_members place
  JOIN section_times own ON own.section_id = place.section_id AND own.assignment_id = assignment
  JOIN assignments class ON class.id = assignment
  WHERE place.user_id = student AND NOT EXISTS (
    SELECT FROM memberships
    WHERE course_id = class.course_id AND user_id = student AND role <> 'student');
END $$;
