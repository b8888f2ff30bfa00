CREATE TABLE "merged_accounts" (
	"former_id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "former_members" (
	"course_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"lms_ids" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "former_members_course_id_user_id_pk" PRIMARY KEY("course_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "account_links" ADD COLUMN "course_ids" uuid[];--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "chosen_login" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "set_aside_for" uuid;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "surname" text;--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "deleted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "merged_accounts" ADD CONSTRAINT "merged_accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_members" ADD CONSTRAINT "former_members_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_members" ADD CONSTRAINT "former_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "merged_accounts_user_id_index" ON "merged_accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "former_members_user_id_index" ON "former_members" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_set_aside_for_users_id_fk" FOREIGN KEY ("set_aside_for") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "users_chosen_login_index" ON "users" USING btree ("chosen_login");--> statement-breakpoint
CREATE INDEX "users_set_aside_for_index" ON "users" USING btree ("set_aside_for");--> statement-breakpoint
-- An account that a course made, and that has a password, came from a join code or an invitation.
-- Its login counts as chosen unless the audit shows that staff listed or invited it. Retention may
-- have blanked the rows about the student, but never a roster's, which follows its accounts at once.
UPDATE users SET chosen_login = login
WHERE home_course_id IS NOT NULL AND password_hash IS NOT NULL
  AND NOT is_admin AND NOT is_instructor
  AND id NOT IN (
    SELECT student_id FROM audit
    WHERE kind = 'staff' AND rule = 'account-link-used' AND student_id IS NOT NULL
      AND reason = 'An invitation was accepted.')
  AND (
    EXISTS (
      SELECT FROM audit
      WHERE course_id = home_course_id AND student_id = users.id AND rule = 'member-joined')
    OR (
      SELECT rule FROM audit
      WHERE course_id = home_course_id AND kind = 'staff'
        AND at BETWEEN users.created_at AND users.created_at + interval '1 minute'
      ORDER BY seq LIMIT 1
    ) IS DISTINCT FROM 'roster');
--> statement-breakpoint
UPDATE account_links
SET course_ids = ARRAY(
  SELECT course_id FROM memberships WHERE user_id = issuer_id AND role = 'instructor')
WHERE issuer_id IN (SELECT id FROM users WHERE NOT is_admin);
