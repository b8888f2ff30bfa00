import { createReadStream, createWriteStream } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMessage } from "node:util";
import { revealInvisible } from "@shellyard/protocol";

/** A file's bytes, or those of standard input for `-`. */
export async function readUpload(path: string, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MiB`);
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${reasonFor(cause)}.`, { cause });
  }
  return Buffer.concat(chunks);
}

/** Sends a reply's body to a file, or else to standard output. */
export async function saveDownload(
  reply: { body: ReadableStream<Uint8Array<ArrayBuffer>> | null },
  path = "-",
): Promise<void> {
  const body = reply.body ?? new Blob().stream();
  try {
    if (path !== "-") await replaceFile(path, body);
    else await pipeline(process.stdout.isTTY ? asText(body) : body, process.stdout, { end: false });
  } catch (cause) {
    const place = path === "-" ? "standard output" : path;
    throw new Error(`Cannot write to ${place}: ${reasonFor(cause)}.`, { cause });
  }
}

/**
 * Writes to a temporary file first, so that a failed download leaves the old file. Only its owner
 * can read the new one, since it is about students.
 */
async function replaceFile(path: string, body: ReadableStream): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) return pipeline(body, createWriteStream(path));
  const target = existing ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.part`;
  try {
    await pipeline(body, createWriteStream(partial, { flags: "wx", mode: 0o600 }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

/** An export holds what students and the tutor wrote, which must not drive the terminal. */
async function* asText(body: ReadableStream<Uint8Array<ArrayBuffer>>): AsyncGenerator<string> {
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    yield revealInvisible(text.replace(/\r(?=\n|$)/g, ""));
  }
}

function reasonFor(cause: unknown): string {
  const { errno, message } = cause as NodeJS.ErrnoException;
  if (cause instanceof TypeError) return "the download broke off";
  return errno ? getSystemErrorMessage(errno) : message;
}
