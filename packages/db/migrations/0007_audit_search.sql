-- A search of the audit looks in the command, the rule and the reason. The expression is
-- `searchedText` in src/audit/list.ts.
DROP INDEX audit_search_index;
--> statement-breakpoint
CREATE INDEX audit_search_index ON audit USING gin (
  (coalesce(command, '') || chr(10) || coalesce(rule, '')
    || chr(10) || coalesce(reason || chr(10) || replace(reason, chr(96), ''), '')) gin_trgm_ops
) WITH (gin_pending_list_limit = 64);
