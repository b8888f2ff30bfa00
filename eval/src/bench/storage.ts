import { hash, randomBytes } from "node:crypto";
import {
  type Db,
  findSession,
  type NewSnapshot,
  pinSnapshot,
  pruneSnapshots,
  saveSnapshot,
} from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import type { Benchmark } from "./benchmark.ts";

const MB = 1_000_000;
const LOG_BYTES = 5 * MB;
/** The worker saves every 5 s. */
const [SAVES_A_MINUTE, LINES_A_SAVE] = [12, 5];
const [FILES, CHECKS] = [3_000, 30];

const WAL_BYTES = "select pg_current_wal_insert_lsn() - '0/0' as bytes";
const STORED_BYTES =
  "select pg_total_relation_size('snapshots') + pg_total_relation_size('blobs') as bytes";

/**
 * What saves and checks write, through the functions that the worker calls. The peers store each
 * file and each manifest whole. The write-ahead log is the server's, so nothing else may use that.
 */
export const storage: Benchmark = async ({ sized, cleanUp }) => {
  const { db, drop } = await createTestDatabase();
  cleanUp.defer(drop);
  await db.execute("create table whole (bytes bytea, manifest jsonb, hashes text[])");
  const log = await appendToLog(db, sized(LOG_BYTES));
  const files = sized(FILES);
  const unchanged = await checkOften(db, files, { changes: false });
  const changed = await checkOften(db, files, { changes: true });
  const figure = (name: string, bytes: number) => ({ name, unit: "MB", value: bytes / MB });
  return {
    figures: [
      figure("Write-ahead log for a minute of appending", log.ours),
      figure("Peer: the file stored whole", log.peer),
      figure(`The first check of ${files} files`, unchanged.first),
      figure(`${CHECKS - 1} more, unchanged`, unchanged.rest),
      figure(`${CHECKS - 1} more, one file changed each time`, changed.rest),
      figure("Peer: each of those manifests stored whole", changed.peer),
    ],
    targets: [
      { name: "write-ahead log ÷ the peer's", measured: log.ours / log.peer, atMost: 0.1 },
      {
        name: "all unchanged checks ÷ the first",
        measured: 1 + unchanged.rest / unchanged.first,
        atMost: 1.25,
      },
    ],
  };
};

async function appendToLog(db: Db, size: number): Promise<{ ours: number; peer: number }> {
  const lease = await createHeldSession(db);
  // Random, so that Postgres's compression does not hide what is written.
  const line = () => `${randomBytes(48).toString("base64")}\n`;
  const lines = (count: number) => Array.from({ length: count }, line).join("");
  let text = lines(Math.ceil(size / line().length));
  let previous = await saveSnapshot(db, lease, snapshotOf([text]));
  const ours = await growth(db, WAL_BYTES, SAVES_A_MINUTE, async () => {
    text += lines(LINES_A_SAVE);
    const id = await saveSnapshot(db, lease, snapshotOf([text]));
    await pruneSnapshots(db, lease, [previous]);
    previous = id;
  });
  const peer = await growth(db, WAL_BYTES, SAVES_A_MINUTE, () =>
    db.execute(`delete from whole; insert into whole (bytes) values ('${text}')`),
  );
  return { ours, peer };
}

async function checkOften(
  db: Db,
  count: number,
  { changes }: { changes: boolean },
): Promise<{ first: number; rest: number; peer: number }> {
  const { sessionId } = await createHeldSession(db);
  const { workspaceId = "" } = (await findSession(db, sessionId)) ?? {};
  const texts = Array.from({ length: count }, (_, index) => `File ${index}\n`);
  const check = (number: number) => {
    if (changes) texts[Math.floor((number * count) / CHECKS)] += "One more line\n";
    return db.transaction((tx) => pinSnapshot(tx, workspaceId, snapshotOf(texts), Infinity));
  };
  const first = await growth(db, STORED_BYTES, 1, check);
  const rest = await growth(db, STORED_BYTES, CHECKS - 1, check);
  const { manifest, hashes } = snapshotOf(texts);
  const peer = await growth(db, "select pg_total_relation_size('whole') as bytes", CHECKS - 1, () =>
    db.execute(`insert into whole values (null, '${JSON.stringify(manifest)}', '{${hashes}}')`),
  );
  return { first, rest, peer };
}

/** By how much the `bytes` of a query grow while `work` is done so many times. */
async function growth(
  db: Db,
  query: string,
  times: number,
  work: (number: number) => Promise<unknown>,
): Promise<number> {
  const read = async () => Number((await db.execute(query))[0]?.bytes);
  const before = await read();
  for (let number = 0; number < times; number += 1) await work(number);
  return (await read()) - before;
}

function snapshotOf(texts: string[]): NewSnapshot {
  const files = texts.map((text) => [hash("sha256", text), Buffer.from(text)] as const);
  const manifest = files.map(([sha256, { length: size }], index) => {
    return { path: `data/${index}.txt`, kind: "file", mode: 0o644, mtime: 0, size, sha256 };
  });
  return { manifest, blobs: new Map(files), hashes: files.map(([sha256]) => sha256) };
}
