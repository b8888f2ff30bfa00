import { readFile, stat } from "node:fs/promises";
import type { z } from "zod";

const MOST_MEBIBYTES = 256;

async function readText(path: string): Promise<string> {
  const info = await stat(path).catch(() => undefined);
  if (!info) throw new Error(`There is no file at ${path}.`);
  if (info.isDirectory()) throw new Error(`${path} is a folder, and a file is needed.`);
  if (info.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${path} is larger than ${MOST_MEBIBYTES} MiB. Split it.`);
  }
  const bytes = await readFile(path);
  const marks: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };
  try {
    return new TextDecoder(marks[bytes.toString("hex", 0, 2)] ?? "utf-8", { fatal: true }).decode(
      bytes,
    );
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Parses and validates JSON. `where` names the text in an error. */
export function parseJson<T>(text: string, schema: z.ZodType<T>, where: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`${where} is not valid JSON: ${(error as Error).message}`);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(
    `${where}${issue?.path.length ? `, at ${issue.path.join(".")}` : ""}: ${issue?.message}`,
  );
}

export async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return parseJson(await readText(path), schema, path);
}

export async function readJsonLines<T>(path: string, schema: z.ZodType<T>): Promise<T[]> {
  const lines = (await readText(path)).split(/\r\n?|\n/);
  return lines.flatMap((line, index) =>
    line.trim() === "" ? [] : [parseJson(line, schema, `${path}, line ${index + 1}`)],
  );
}
