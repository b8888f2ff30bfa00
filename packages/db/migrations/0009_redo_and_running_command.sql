ALTER TABLE "changes" ALTER COLUMN "after_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "running_command" jsonb;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "paths" text[];--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "unsure" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "undone" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "outset" jsonb;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "reversal" jsonb;