import type { Readable } from "node:stream";

export type Query =
  { readonly command: string; readonly cwd?: string | undefined } | { readonly fault: string };

/** Well above the longest command that the policy reads, even with every character escaped. */
const MAX_LINE = 1_000_000;

/** One query for each line that is not blank. A bad line becomes a fault, so answers stay aligned. */
export async function* readQueries(input: Readable, json: boolean): AsyncGenerator<Query> {
  let number = 0;
  for await (const line of lines(input)) {
    number++;
    if (line.length > MAX_LINE) {
      yield { fault: `Line ${number} is longer than ${MAX_LINE.toLocaleString("en")} characters.` };
    } else if (line.trim() !== "") {
      yield json ? parseQuery(line, number) : { command: line };
    }
  }
}

function parseQuery(line: string, number: number): Query {
  try {
    const { command, cwd } = JSON.parse(line);
    if (typeof command === "string" && (cwd == null || typeof cwd === "string")) {
      return { command, cwd: cwd ?? undefined };
    }
  } catch {
    // Reported below, like any other line of the wrong shape.
  }
  return { fault: `Line ${number} is not JSON of the form {"command": "ls", "cwd": "src"}.` };
}

/** Splits at newlines only, since JSON may hold U+2028, and keeps no more of a line than is needed. */
async function* lines(input: Readable): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let pending = "";
  for await (const chunk of input as AsyncIterable<Buffer>) {
    // PowerShell writes UTF-16, and marks it so.
    decoder ??= new TextDecoder(
      chunk[0] === 0xff ? "utf-16le" : chunk[0] === 0xfe ? "utf-16be" : "utf-8",
    );
    const parts = (pending + decoder.decode(chunk, { stream: true })).split("\n");
    pending = parts.pop()?.slice(0, MAX_LINE + 2) ?? "";
    for (const part of parts) yield part.replace(/\r$/, "");
  }
  yield pending + (decoder?.decode() ?? "");
}
