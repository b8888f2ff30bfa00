import type { CheckOf } from "../format/schema/check-schema.ts";
import { render, type Values } from "../format/schema/template.ts";
import { brokenExercise } from "../shared/errors.ts";

/** The port that a check is about, and the path to ask it for, if any. */
export function targetOf(check: CheckOf<"port">, values: Values): { port: number; path?: string } {
  const text = render(check.port, values);
  const port = Number(text);
  if (!/^\d+$/.test(text) || port < 1 || port > 65_535) throw brokenExercise(`${text} is no port.`);
  return { port, path: check.get && render(check.get, values) };
}
