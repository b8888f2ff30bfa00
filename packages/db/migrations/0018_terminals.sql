ALTER TABLE "recordings" ADD COLUMN "terminal" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "terminal" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "other_terminals" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
UPDATE "sessions" SET "running_command" = jsonb_build_array("running_command") WHERE jsonb_typeof("running_command") = 'object';
