CREATE TABLE "answer_drafts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "answer_drafts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workspace_id" uuid NOT NULL,
	"question" text NOT NULL,
	"given" jsonb NOT NULL,
	"at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "answers" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "attempts" ADD COLUMN "reference" text;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "section" text;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "read_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "origin" text;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "wants_reference" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "references_seen" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "exercise_versions" ADD COLUMN "weight" double precision DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "exercise_versions" ADD COLUMN "reading" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "exercise_versions" ADD COLUMN "earlier_steps" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "answer_drafts" ADD CONSTRAINT "answer_drafts_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "answer_drafts_workspace_id_question_index" ON "answer_drafts" USING btree ("workspace_id","question");