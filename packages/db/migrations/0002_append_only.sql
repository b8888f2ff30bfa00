-- The audit is append-only. The one update that it permits blanks a row: all of its content and its
-- salt go at once, and all that the chain covers stays. See src/audit/chain.ts.
CREATE FUNCTION keep_audit_append_only() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- Erasure and retention rows account for the blank ones, and so are never blanked themselves.
  IF TG_OP = 'UPDATE' AND OLD.kind NOT IN ('erasure', 'retention')
    AND jsonb_strip_nulls(to_jsonb(NEW)) = jsonb_build_object(
      'course_id', OLD.course_id, 'seq', OLD.seq, 'at', OLD.at, 'kind', OLD.kind,
      'content_hash', OLD.content_hash, 'hash', OLD.hash)
  THEN
    RETURN NEW;
  END IF;
  RAISE EXCEPTION 'The audit is append-only: this % is not permitted.', TG_OP
    USING ERRCODE = 'restrict_violation';
END $$;
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON audit
  FOR EACH ROW EXECUTE FUNCTION keep_audit_append_only();
--> statement-breakpoint
CREATE TRIGGER never_emptied BEFORE TRUNCATE ON audit
  FOR EACH STATEMENT EXECUTE FUNCTION keep_audit_append_only();
