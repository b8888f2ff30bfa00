import { LabError } from "@shellyard/protocol";
import type { TransactionSql } from "postgres";
import { listTables, schemaOf } from "./schemas.ts";
import { inLongTransaction } from "./transaction.ts";

export interface DumpedTable {
  name: string;
  columns: string[];
}

/** A lab's data. It holds no SQL: the migrations up to the one named make its schema. */
export interface Dump {
  migration: string;
  tables: DumpedTable[];
  /** A table's rows, in the text format of COPY. Read each table to its end, in their order. */
  rows(table: DumpedTable): AsyncIterable<Uint8Array>;
}

/** Calls `keep` with a consistent snapshot of the database, while the lab goes on using it. */
export function dumpDatabase(
  url: string,
  keep: (dump: Dump) => Promise<void>,
): Promise<{ leftOut: string[] }> {
  return inLongTransaction(url, "isolation level repeatable read read only", async (tx) => {
    const schema = await schemaOf(tx);
    if (schema === "none") throw new LabError("not_found", "The database holds no lab to back up.");
    if (schema === "newer") {
      throw new LabError(
        "conflict",
        "A newer Shellyard has run on this lab. Back it up with that.",
      );
    }
    await keep({
      migration: schema.migration,
      tables: await describeTables(tx, schema.tables),
      async *rows({ name, columns }) {
        yield* await tx`copy ${tx(name)} (${tx(columns)}) to stdout`.readable();
      },
    });
    return { leftOut: (await listTables(tx)).filter((name) => !schema.tables.includes(name)) };
  });
}

async function describeTables(tx: TransactionSql, names: string[]): Promise<DumpedTable[]> {
  const tables = await tx<DumpedTable[]>`
    select attrelid::regclass::text as name, array_agg(attname::text order by attnum) as columns
    from pg_attribute
    where attrelid = any(${names}::text[]::regclass[])
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by attrelid order by 1`;
  return [...tables];
}
