import { pipeline, type Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import type { Dump } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { z } from "zod";

// A backup is a gzip stream of sections, each ended by a NUL, which neither JSON nor COPY's text can
// hold: the signature, the header, and the rows of each table. Gzip's checksum covers it all.
const SIGNATURE = "Shellyard backup";
const FORMAT = 1;
const END = Buffer.of(0);
const MAX_HEADER_BYTES = 2 ** 20;

const header = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  migration: z.string(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()).min(1) })).min(1),
  /** The SHELLYARD_SECRET that opens what the database holds sealed. */
  secret: z.string().optional(),
  /** The text of demo-accounts.json. */
  demoAccounts: z.string().optional(),
});

export type Backup = Dump & Pick<z.infer<typeof header>, "madeAt" | "secret" | "demoAccounts">;

export function writeBackup({ rows, ...described }: Backup): Readable {
  async function* sections(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(`${SIGNATURE}\0${JSON.stringify({ format: FORMAT, ...described })}\0`);
    for (const table of described.tables) {
      yield* batched(rows(table));
      yield END;
    }
  }
  // The quickest level, since a backup shares its machine with a class.
  return pipeline(sections, createGzip({ level: 1 }), () => {});
}

/** Postgres sends a row at a time, and each write to gzip is a trip to another thread. */
async function* batched(rows: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let batch: Uint8Array[] = [];
  let bytes = 0;
  for await (const row of rows) {
    batch.push(row);
    bytes += row.length;
    if (bytes < 2 ** 16) continue;
    yield Buffer.concat(batch);
    [batch, bytes] = [[], 0];
  }
  yield Buffer.concat(batch);
}

/** Reads the header now, and the rows on demand. The last table ends only if all was intact. */
export async function readBackup(file: Readable): Promise<Backup> {
  const sections = new Sections(file);
  const signature = await sections.text(SIGNATURE.length).catch((error: unknown) => {
    if (!(error instanceof LabError)) throw error;
  });
  if (signature !== SIGNATURE) {
    throw new LabError("invalid", "That is not a Shellyard backup, or its start is damaged.");
  }
  const described = parseHeader(await sections.text(MAX_HEADER_BYTES));
  return {
    ...described,
    async *rows(table) {
      yield* sections.next();
      if (table === described.tables.at(-1)) await sections.end();
    },
  };
}

export function damaged(reason: string): LabError {
  return new LabError("invalid", `The backup is damaged: ${reason}.`);
}

function parseHeader(text: string): z.infer<typeof header> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw damaged("its header cannot be read");
  }
  if (Object(value).format > FORMAT) {
    throw new LabError("conflict", "A newer Shellyard made this backup. Upgrade to restore it.");
  }
  const parsed = header.safeParse(value);
  if (parsed.success) return parsed.data;
  throw damaged("its header cannot be read");
}

class Sections {
  readonly #chunks: AsyncIterator<Buffer>;
  #rest: Buffer | undefined;

  constructor(file: Readable) {
    this.#chunks = pipeline(file, createGunzip(), () => {})[Symbol.asyncIterator]();
  }

  async *next(): AsyncGenerator<Buffer> {
    for (;;) {
      const chunk = await this.#read();
      if (!chunk) throw damaged("it is cut short");
      const end = chunk.indexOf(END);
      if (end >= 0 && end + 1 < chunk.length) this.#rest = chunk.subarray(end + 1);
      if (end !== 0) yield end < 0 ? chunk : chunk.subarray(0, end);
      if (end >= 0) return;
    }
  }

  async text(maxBytes: number): Promise<string> {
    let bytes = Buffer.alloc(0);
    for await (const chunk of this.next()) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > maxBytes) throw damaged("its header has no end");
    }
    return bytes.toString();
  }

  /** Reads past the last section, which is when gzip compares its checksum. */
  async end(): Promise<void> {
    if (await this.#read()) throw damaged("something follows its last table");
  }

  async #read(): Promise<Buffer | undefined> {
    const rest = this.#rest;
    this.#rest = undefined;
    try {
      return rest ?? (await this.#chunks.next()).value;
    } catch (error) {
      const code = String(Object(error).code);
      if (code === "Z_BUF_ERROR") throw damaged("it is cut short");
      throw code.startsWith("Z_") ? damaged("its bytes have changed") : error;
    }
  }
}
