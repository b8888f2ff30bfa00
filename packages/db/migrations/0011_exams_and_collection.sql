CREATE TABLE "collections" (
	"workspace_id" uuid PRIMARY KEY NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"live" jsonb,
	"tries" integer DEFAULT 0 NOT NULL,
	"claimed_until" timestamp (3) with time zone,
	"done" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sittings" (
	"assignment_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"extra_minutes" integer DEFAULT 0 NOT NULL,
	"started_at" timestamp (3) with time zone,
	"drawn" text[],
	"given_seconds" integer DEFAULT 0 NOT NULL,
	"handed_in_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	CONSTRAINT "sittings_assignment_id_user_id_pk" PRIMARY KEY("assignment_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "minutes" integer;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "exam" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "max_attempts" integer;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "access_code" text;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "draw" integer;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "results_held" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "assignments" ADD COLUMN "collects_from" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "collected" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "collections" ADD CONSTRAINT "collections_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sittings" ADD CONSTRAINT "sittings_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sittings" ADD CONSTRAINT "sittings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "collections_waiting_index" ON "collections" USING btree ("at") WHERE not done;--> statement-breakpoint
CREATE INDEX "sittings_user_id_index" ON "sittings" USING btree ("user_id");--> statement-breakpoint
-- Work that is under way is collected at its due time. What is past due keeps the marks that it has.
INSERT INTO "collections" ("workspace_id", "at")
SELECT "id", "at" FROM (
	SELECT "workspaces"."id", date_trunc('minute', greatest("assignments"."due_at", "extensions"."due_at")) + interval '59.999 seconds' AS "at"
	FROM "variants"
	JOIN "workspaces" ON "workspaces"."id" = "variants"."workspace_id"
	JOIN "assignments" ON "assignments"."id" = "workspaces"."assignment_id"
	JOIN "assigned_exercises" ON "assigned_exercises"."assignment_id" = "assignments"."id" AND "assigned_exercises"."exercise" = "workspaces"."exercise"
	JOIN "memberships" ON "memberships"."course_id" = "workspaces"."course_id" AND "memberships"."user_id" = "workspaces"."user_id"
	LEFT JOIN "extensions" ON "extensions"."assignment_id" = "assignments"."id" AND "extensions"."user_id" = "workspaces"."user_id"
	WHERE "assignments"."opens_at" IS NOT NULL AND "assignments"."due_at" IS NOT NULL AND "memberships"."role" = 'student'
) AS "begun"
WHERE "at" >= now();
