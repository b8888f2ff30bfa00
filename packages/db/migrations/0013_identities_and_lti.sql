CREATE TABLE "identities" (
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"kind" text NOT NULL,
	"user_id" uuid NOT NULL,
	"kept_apart" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "identities_issuer_subject_pk" PRIMARY KEY("issuer","subject")
);
--> statement-breakpoint
CREATE TABLE "lti_aliases" (
	"former_id" uuid NOT NULL,
	"assignment_id" uuid NOT NULL,
	CONSTRAINT "lti_aliases_former_id_assignment_id_pk" PRIMARY KEY("former_id","assignment_id")
);
--> statement-breakpoint
CREATE TABLE "lti_contexts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" uuid NOT NULL,
	"lms_id" text NOT NULL,
	"course_id" uuid NOT NULL,
	"title" text NOT NULL,
	"roster_url" text,
	"line_items_url" text,
	"read_due_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"read_at" timestamp (3) with time zone,
	"read_error" text,
	"waiting" integer DEFAULT 0 NOT NULL,
	"compare_due_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "lti_contexts_lms_unique" UNIQUE("platform_id","lms_id")
);
--> statement-breakpoint
CREATE TABLE "lti_keys" (
	"id" uuid PRIMARY KEY NOT NULL,
	"public_key" text NOT NULL,
	"sealed_key" text NOT NULL,
	"signs_from" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lti_launches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"platform_id" uuid NOT NULL,
	"nonce" text NOT NULL,
	"browser_hash" text NOT NULL,
	"message" jsonb,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lti_line_items" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"context_id" uuid NOT NULL,
	"assignment_id" uuid NOT NULL,
	"url" text NOT NULL,
	CONSTRAINT "lti_line_items_url_unique" UNIQUE("context_id","url")
);
--> statement-breakpoint
CREATE TABLE "lti_members" (
	"context_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	"launched_at" timestamp (3) with time zone,
	CONSTRAINT "lti_members_context_id_subject_pk" PRIMARY KEY("context_id","subject")
);
--> statement-breakpoint
CREATE TABLE "lti_platforms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"sites" text[] NOT NULL,
	"issuer" text,
	"client_id" text,
	"deployment_ids" text[] DEFAULT '{}' NOT NULL,
	"authorization_url" text,
	"token_url" text,
	"key_set_url" text,
	"audience" text,
	"registration_hash" text,
	"registration_expires_at" timestamp (3) with time zone,
	"refusal" text,
	"refused_at" timestamp (3) with time zone,
	"refused_deployment_id" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "lti_platforms_client_unique" UNIQUE("issuer","client_id")
);
--> statement-breakpoint
CREATE TABLE "lti_scores" (
	"line_item_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"user_id" uuid NOT NULL,
	"mark" double precision,
	"awaits_hand" boolean NOT NULL,
	"work_at" timestamp (3) with time zone,
	"version" integer DEFAULT 1 NOT NULL,
	"due_at" timestamp (3) with time zone,
	"held_until" timestamp (3) with time zone,
	"tried_at" timestamp (3) with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"error" text,
	"sent_at" timestamp (3) with time zone,
	CONSTRAINT "lti_scores_line_item_id_subject_pk" PRIMARY KEY("line_item_id","subject")
);
--> statement-breakpoint
CREATE TABLE "lti_stale_marks" (
	"course_id" uuid NOT NULL,
	"user_id" uuid
);
--> statement-breakpoint
ALTER TABLE "users" DROP CONSTRAINT "users_identity_unique";--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_aliases" ADD CONSTRAINT "lti_aliases_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_contexts" ADD CONSTRAINT "lti_contexts_platform_id_lti_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."lti_platforms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_contexts" ADD CONSTRAINT "lti_contexts_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_launches" ADD CONSTRAINT "lti_launches_platform_id_lti_platforms_id_fk" FOREIGN KEY ("platform_id") REFERENCES "public"."lti_platforms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_line_items" ADD CONSTRAINT "lti_line_items_context_id_lti_contexts_id_fk" FOREIGN KEY ("context_id") REFERENCES "public"."lti_contexts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_line_items" ADD CONSTRAINT "lti_line_items_assignment_id_assignments_id_fk" FOREIGN KEY ("assignment_id") REFERENCES "public"."assignments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_members" ADD CONSTRAINT "lti_members_context_id_lti_contexts_id_fk" FOREIGN KEY ("context_id") REFERENCES "public"."lti_contexts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_members" ADD CONSTRAINT "lti_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_scores" ADD CONSTRAINT "lti_scores_line_item_id_lti_line_items_id_fk" FOREIGN KEY ("line_item_id") REFERENCES "public"."lti_line_items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lti_scores" ADD CONSTRAINT "lti_scores_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "identities_user_id_index" ON "identities" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "lti_contexts_course_id_index" ON "lti_contexts" USING btree ("course_id");--> statement-breakpoint
CREATE INDEX "lti_launches_expires_at_index" ON "lti_launches" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "lti_members_user_id_index" ON "lti_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "lti_scores_due_at_index" ON "lti_scores" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "lti_scores_user_id_index" ON "lti_scores" USING btree ("user_id");--> statement-breakpoint
-- An issuer is a URL, so the first space is the one before the subject.
INSERT INTO "identities" ("issuer", "subject", "kind", "user_id")
SELECT split_part("identity", ' ', 1), substr("identity", strpos("identity", ' ') + 1), 'single-sign-on', "id"
FROM "users" WHERE "identity" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "users" DROP COLUMN "identity";--> statement-breakpoint
-- These two feed lti_stale_marks: see src/schema/lti.ts. A mark changes with an attempt, or by
-- something that staff do, and all of that is in the audit.
CREATE FUNCTION note_stale_attempt() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO lti_stale_marks (course_id, user_id)
  SELECT w.course_id, w.user_id FROM workspaces w
  WHERE w.id = NEW.workspace_id AND EXISTS (SELECT FROM lti_contexts WHERE course_id = w.course_id);
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER note_stale_marks AFTER INSERT OR UPDATE ON attempts
  FOR EACH ROW EXECUTE FUNCTION note_stale_attempt();--> statement-breakpoint
CREATE FUNCTION note_stale_course() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO lti_stale_marks (course_id, user_id)
  SELECT NEW.course_id, NEW.student_id
  WHERE EXISTS (SELECT FROM lti_contexts WHERE course_id = NEW.course_id);
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER note_stale_marks AFTER INSERT ON audit
  FOR EACH ROW WHEN (NEW.kind = 'staff') EXECUTE FUNCTION note_stale_course();