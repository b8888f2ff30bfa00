import { pipeline } from "node:stream/promises";
import { LabError } from "@shellyard/protocol";
import type { TransactionSql } from "postgres";
import { PAUSE_KEY } from "../lti/pause.ts";
import { clearDatabase } from "./clear.ts";
import type { Dump } from "./dump.ts";
import { applySteps, findSchema } from "./schemas.ts";
import { inLongTransaction } from "./transaction.ts";

/**
 * Makes the database hold a dump, migrated to this release. It is one transaction: if the dump
 * throws, even at its last byte, the database stays as it was.
 */
export async function loadDatabase(
  url: string,
  dump: Dump,
  { replace }: { replace: boolean },
): Promise<void> {
  const schema = findSchema(({ tag }) => tag === dump.migration);
  if (!schema) {
    throw new LabError("conflict", "A newer Shellyard made this backup. Upgrade to restore it.");
  }
  const names = dump.tables.map(({ name }) => name);
  if (String(names.toSorted()) !== String(schema.tables.toSorted())) {
    throw new LabError("invalid", "The backup is damaged: it does not list a lab's tables.");
  }

  await inLongTransaction(url, "read write", async (tx) => {
    const { labId } = await clearDatabase(tx, { replace });
    await applySteps(tx, 0, schema.steps);
    await withoutRules(tx, names, () => copyRows(tx, dump));
    await advanceSequences(tx);
    await applySteps(tx, schema.steps);
    // The lab's id labels its containers and Redis keys, so a restore keeps the id of the lab that
    // it restores into. With the original's id, a trial copy on the same machine would remove the
    // original's sandboxes.
    await tx`delete from lab_values where key = 'id'`;
    if (labId) await tx`insert into lab_values values ('id', to_jsonb(${labId}::text))`;
    await tx`
      insert into lab_values select ${PAUSE_KEY}, '{}' where exists (select from lti_platforms)
      on conflict do nothing`;
    await tx`analyze`;
  });
}

async function copyRows(tx: TransactionSql, dump: Dump): Promise<void> {
  // A migration may have added rows, which the dump has too.
  await tx`truncate ${tx(dump.tables.map(({ name }) => name))}`;
  for (const table of dump.tables) {
    const copy = tx`copy ${tx(table.name)} (${tx(table.columns)}) from stdin`;
    await pipeline(dump.rows(table), await copy.writable());
  }
}

/** Triggers would count every event again. Foreign keys are checked afterwards, all at once. */
async function withoutRules(
  tx: TransactionSql,
  tables: string[],
  load: () => Promise<void>,
): Promise<void> {
  const keys = await tx`
    select
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
      format('alter table %s add constraint %I %s',
        conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`;
  for (const { remove } of keys) await tx.unsafe(remove);
  for (const table of tables) await tx`alter table ${tx(table)} disable trigger user`;
  await load();
  for (const table of tables) await tx`alter table ${tx(table)} enable trigger user`;
  for (const { add } of keys) await tx.unsafe(add);
}

async function advanceSequences(tx: TransactionSql): Promise<void> {
  const counted = await tx`
    select table_name::text as name, column_name::text as field, sequence
    from information_schema.columns,
      pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) as sequence
    where table_schema = 'public' and sequence is not null`;
  for (const { name, field, sequence } of counted) {
    await tx`select setval(${sequence}::text, max(${tx(field)})) from ${tx(name)}`;
  }
}
