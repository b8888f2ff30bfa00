ALTER TABLE "attempts" ADD COLUMN "guesses" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "passes_for_others" boolean;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "explanations" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "help_elsewhere" jsonb;--> statement-breakpoint
ALTER TABLE "courses" ADD COLUMN "hints_while_open" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "errands" ADD COLUMN "progress" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "exercise_versions" ADD COLUMN "warnings" jsonb DEFAULT '[]'::jsonb NOT NULL;