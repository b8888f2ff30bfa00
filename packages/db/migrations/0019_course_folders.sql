CREATE TABLE "course_folders" (
	"course_id" uuid PRIMARY KEY NOT NULL,
	"outline" jsonb,
	"sources" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"places" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"shared" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "key" text;--> statement-breakpoint
ALTER TABLE "course_folders" ADD CONSTRAINT "course_folders_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;