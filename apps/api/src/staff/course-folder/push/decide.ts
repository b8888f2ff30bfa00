import type { Mistake, Placed } from "@shellyard/exercises/format";
import { type Compared, type Field, fieldsOf, shown } from "../contents/values.ts";
import type { Push } from "./context.ts";

interface Difference {
  folder: unknown;
  lab: unknown;
  /** What the lab has, as the start of a sentence. */
  words: string;
  at(cause: string): Mistake;
}

const ADVICE = "Pull to take that, or push with --overwrite.";

/** Whether the folder's value is to replace the lab's. If they differ and it is not, says why. */
export function shouldPush(push: Push, name: string, difference: Difference): boolean {
  const { folder, lab, words, at } = difference;
  const changer = push.shared.whoChanged(name, folder, lab);
  if (changer === "nobody") {
    push.shared.pushed(name, folder);
    return false;
  }
  if (changer === "folder" || changer === "unknown" || push.overwrite) return true;
  if (changer === "lab") push.report.notes.push(at(`${words}, and stays so. ${ADVICE}`));
  else push.report.mistakes.push(at(`${words}, and the folder has another change. ${ADVICE}`));
  return false;
}

/** The fields of a group that are to replace the lab's. */
export function fieldsToPush<Values extends object>(
  push: Push,
  group: string,
  compared: Compared<Values>,
  place: Placed<object>,
): Field<Values>[] {
  return fieldsOf(compared).filter(({ name, path, isStated, folder, lab }) => {
    const sharedAs = `${group} ${name}`;
    // A field that the file leaves out is the lab's own, unless its line has just been removed.
    const changer = push.shared.whoChanged(sharedAs, folder, lab);
    if (!isStated && changer !== "folder") {
      if (changer !== "lab") push.shared.pushed(sharedAs, folder);
      return false;
    }
    const words = `"${name}" was changed in the lab to ${shown(lab, push.course.timeZone)}`;
    return shouldPush(push, sharedAs, { folder, lab, words, at: (cause) => place.at(path, cause) });
  });
}

export function changeOf<Values>(fields: Field<Values>[]): Partial<Values> {
  return Object.fromEntries(fields.map(({ name, folder }) => [name, folder])) as Partial<Values>;
}

/** Remembers that fields were pushed, and returns each change in words. */
export function recordPushed<Values>(push: Push, group: string, fields: Field<Values>[]): string[] {
  const { timeZone } = push.course;
  return fields.map(({ name, folder, lab }) => {
    push.shared.pushed(`${group} ${name}`, folder);
    return `${name}: ${shown(lab, timeZone)} → ${shown(folder, timeZone)}`;
  });
}
