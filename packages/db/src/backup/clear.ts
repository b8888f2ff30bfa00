import { LabError } from "@shellyard/protocol";
import type { TransactionSql } from "postgres";
import { APPLICATION } from "../postgres/connection.ts";
import { listTables, schemaOf } from "./schemas.ts";

/** Removes the lab that the database holds, if it may, and returns the id that it had. */
export async function clearDatabase(
  tx: TransactionSql,
  { replace }: { replace: boolean },
): Promise<{ labId?: string }> {
  const schema = await schemaOf(tx);
  if (schema !== "none" && !replace) {
    const advice = "Add --force to replace all that it holds, or restore somewhere else.";
    throw new LabError("conflict", `There is a lab here already. ${advice}`);
  }
  const tables = await listTables(tx);
  // This release does not know a newer one's tables, which going back to a backup must remove too.
  const own = schema === "none" ? [] : schema === "newer" ? tables : schema.tables;
  const others = tables.filter((name) => !own.includes(name));
  if (others.length > 0) {
    const found = `The database holds tables that are not a lab's: ${others.join(", ")}.`;
    throw new LabError("conflict", `${found} Give Shellyard a database of its own.`);
  }
  if (schema === "none") return {};
  if (await isInUse(tx)) {
    throw new LabError("conflict", "The lab is running. Stop its API and its workers first.");
  }

  const [id] = await tx`select value from lab_values where key = 'id'`;
  await tx`drop table ${tx(tables)} cascade`;
  await tx`drop table drizzle.__drizzle_migrations`;
  const functions = await tx`
    select format('drop routine if exists %s cascade', oid::regprocedure) as statement from pg_proc
    where pronamespace = 'public'::regnamespace and pg_has_role(proowner, 'usage')
      and not exists (select from pg_depend where objid = pg_proc.oid and deptype = 'e')`;
  for (const { statement } of functions) await tx.unsafe(statement);
  return { labId: id?.value };
}

/** Whether an API or a worker is connected. */
async function isInUse(tx: TransactionSql): Promise<boolean> {
  const others = await tx`
    select 1 from pg_stat_activity
    where datname = current_database() and starts_with(application_name, ${`${APPLICATION} `})`;
  return others.length > 0;
}
