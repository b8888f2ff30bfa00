-- Searches match text anywhere in a command, which only trigram indexes serve. The extension ships
-- with Postgres, and a database's owner may create it.
CREATE EXTENSION IF NOT EXISTS pg_trgm;
--> statement-breakpoint
-- Every search reads the whole list of pending entries, so it is kept at its shortest.
CREATE INDEX commands_search_index ON commands USING gin (command gin_trgm_ops)
  WITH (gin_pending_list_limit = 64);
--> statement-breakpoint
CREATE INDEX audit_search_index ON audit USING gin (coalesce(command, reason) gin_trgm_ops)
  WITH (gin_pending_list_limit = 64);
