CREATE TABLE "environment_builds" (
	"key" text NOT NULL,
	"worker" text NOT NULL,
	"state" text NOT NULL,
	"log" text DEFAULT '' NOT NULL,
	"error" text,
	CONSTRAINT "environment_builds_key_worker_pk" PRIMARY KEY("key","worker")
);
--> statement-breakpoint
CREATE TABLE "environments" (
	"course_id" uuid NOT NULL,
	"name" text NOT NULL,
	"saved" jsonb NOT NULL,
	"good" jsonb,
	"pending" boolean DEFAULT true NOT NULL,
	"author_id" uuid,
	CONSTRAINT "environments_course_id_name_pk" PRIMARY KEY("course_id","name")
);
--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "environment" text;--> statement-breakpoint
ALTER TABLE "exercise_versions" ADD COLUMN "environment" jsonb;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "machines" jsonb;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "places" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "awaited_build" text;--> statement-breakpoint
ALTER TABLE "environment_builds" ADD CONSTRAINT "environment_builds_worker_workers_name_fk" FOREIGN KEY ("worker") REFERENCES "public"."workers"("name") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "environments" ADD CONSTRAINT "environments_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "environments" ADD CONSTRAINT "environments_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;