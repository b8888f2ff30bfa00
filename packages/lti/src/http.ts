import { LIMITS, storable } from "@shellyard/protocol";
import type { z } from "zod";
import { PlatformError } from "./platform.ts";

const QUOTED_CHARS = 300;
const MOST_RETRY_AFTER_SECONDS = 3_600;

export interface Answer {
  text: string;
  headers: Headers;
}

export interface Call {
  method?: "GET" | "POST";
  headers?: Record<string, string>;
  body?: string | URLSearchParams;
  /** Ends the call before its time limit does. */
  signal?: AbortSignal;
}

/** One request to an LMS, within limits. A redirect is not followed, since a token would go along. */
export async function call(url: URL | string, { signal, ...request }: Call = {}): Promise<Answer> {
  const { host } = new URL(url);
  const deadline = AbortSignal.timeout(LIMITS.lmsCallSeconds * 1_000);
  try {
    const reply = await fetch(url, {
      ...request,
      // Canvas refuses a request that does not say what sends it.
      headers: { "User-Agent": "Shellyard", Accept: "application/json", ...request.headers },
      redirect: "manual",
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
    });
    const text = await readText(reply, host);
    if (reply.ok) return { text, headers: reply.headers };
    throw refusal(reply, text, host);
  } catch (error) {
    if (error instanceof PlatformError) throw error;
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    if (name === "TimeoutError") throw new PlatformError(`${host} did not answer in time.`);
    throw new PlatformError(`${host} could not be reached (${cause?.code ?? name}).`);
  }
}

/** An answer as JSON of a shape. `what` names that shape for the error. */
export function parse<Shape>({ text }: Answer, schema: z.ZodType<Shape>, what: string): Shape {
  const result = schema.safeParse(parseJson(text));
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join(".");
  const where = field ? `: its "${field}" is missing or wrong` : "";
  throw new PlatformError(`The LMS's answer is not ${what}${where}.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function readText({ body }: Response, host: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LIMITS.lmsAnswerBytes) {
      throw new PlatformError(`${host} answered with over ${LIMITS.lmsAnswerBytes / 2 ** 20} MiB.`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function refusal({ status, statusText, headers }: Response, text: string, host: string): Error {
  const isPage = headers.get("Content-Type")?.includes("html");
  // Moodle gives its reason in the status line.
  const said = headers.get("Location") ?? ((!isPage && text.trim()) || statusText);
  const quoted = storable(said.replace(/\s+/g, " ").slice(0, QUOTED_CHARS));
  return new PlatformError(`${host} answered ${status}: ${quoted}`, {
    status,
    retryAfterSeconds: secondsToWait(headers.get("Retry-After")),
  });
}

function secondsToWait(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1_000;
  return seconds > 0 ? Math.min(seconds, MOST_RETRY_AFTER_SECONDS) : undefined;
}
