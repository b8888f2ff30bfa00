ALTER TABLE "snapshots" ALTER COLUMN "manifest" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "blobs" ADD COLUMN "pieces" text[];--> statement-breakpoint
ALTER TABLE "snapshots" ADD COLUMN "listing" text;