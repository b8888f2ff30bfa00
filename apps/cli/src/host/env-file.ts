import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";

/** The variables in the working directory's `.env`, if it has one. */
export function readEnvFile(): Record<string, string | undefined> {
  // A Python virtual environment often goes by the same name.
  if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return {};
  // TextDecoder drops the byte order mark that Windows editors write.
  return parseEnv(new TextDecoder().decode(readFileSync(".env")).replace(/\r\n?/g, "\n"));
}

/** Adds those variables to the environment, whose own values win. */
export function loadEnvFile(): void {
  for (const [name, value] of Object.entries(readEnvFile())) process.env[name] ??= value;
}
