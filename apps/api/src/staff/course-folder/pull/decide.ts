import type { Mistake, Placed } from "@shellyard/exercises/format";
import { type Compared, fieldsOf, shown, written } from "../contents/values.ts";
import type { Pull } from "./context.ts";

interface Difference {
  folder: unknown;
  lab: unknown;
  /** The thing, as the subject of a sentence. */
  words: string;
  at(cause: string): Mistake;
}

export type Data = Record<string, unknown>;

/** Whether the lab's value is to replace the folder's. If they differ and it is not, says why. */
export function shouldPull(pull: Pull, name: string, difference: Difference): boolean {
  const { folder, lab, words, at } = difference;
  const changer = pull.shared.whoChanged(name, folder, lab);
  if (changer === "nobody" || changer === "lab" || pull.overwrite) {
    pull.shared.pulled(name, lab);
    return changer !== "nobody";
  }
  if (changer === "folder") {
    pull.report.notes.push(at(`${words} has a change here that is not pushed yet, and keeps it.`));
  } else {
    const advice = "Pull with --overwrite to take the lab's, or push with it to keep this.";
    pull.report.mistakes.push(at(`${words} differs from the lab's, and stays. ${advice}`));
  }
  return false;
}

/** A group of fields as the file is to have them. */
export function pulledFields<Values extends object>(
  pull: Pull,
  group: string,
  compared: Compared<Values>,
  { data, at }: Placed<{ data: Data }>,
): Data {
  const { timeZone } = pull.course;
  const result = structuredClone(data);
  for (const { name, path, isStated, folder, lab } of fieldsOf(compared)) {
    const sharedAs = `${group} ${name}`;
    // A field that the file does not state can be overwritten without losing a local change.
    const isFree = !isStated && pull.shared.whoChanged(sharedAs, folder, lab) !== "folder";
    const words = `"${name}", which is ${shown(lab, timeZone)} in the lab,`;
    const difference = { folder, lab, words, at: (cause: string) => at(path, cause) };
    if (!shouldPull(isFree ? { ...pull, overwrite: true } : pull, sharedAs, difference)) continue;
    const value = written(lab, timeZone) ?? undefined;
    if (path.length === 1) result[name] = value;
    else result.guardrails = { ...Object(result.guardrails), [name]: value };
  }
  return result;
}
