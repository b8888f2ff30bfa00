CREATE TABLE "practices" (
	"workspace_id" uuid PRIMARY KEY NOT NULL,
	"checks" integer DEFAULT 0 NOT NULL,
	"result" jsonb,
	"answers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"solved" boolean DEFAULT false NOT NULL,
	"passed_at" timestamp (3) with time zone,
	"helped" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "practices" ADD CONSTRAINT "practices_workspace_id_workspaces_id_fk" FOREIGN KEY ("workspace_id") REFERENCES "public"."workspaces"("id") ON DELETE cascade ON UPDATE no action;