ALTER TABLE "assignments" ADD COLUMN "planned_opens_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "exercise_versions" ADD COLUMN "starter" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- The hash is that of the example about birds, which every new exercise has begun as.
UPDATE "exercise_versions" SET "starter" = true
WHERE "number" = 1 AND "hash" = '8993ab4d296af9ca8359b5623f1b03e8fa1446e7426a6140630ef14a83052f27';
