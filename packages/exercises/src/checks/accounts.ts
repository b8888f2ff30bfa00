import type { CheckOf } from "../format/schema/check-schema.ts";
import { render } from "../format/schema/template.ts";
import { GROUP, PASSWD, SHADOW } from "../machines/named-paths.ts";
import { type Tree, textAt } from "../shared/tree.ts";
import { type CheckContext, type Finding, firstFinding, nameIn } from "./context.ts";

/** A user's or a group's line, by field. As in the C library, the first of a name counts. */
function rowOf(tree: Tree, file: string, name: string): string[] | undefined {
  const rows = (textAt(tree, file) ?? "").split("\n").map((line) => line.split(":"));
  return rows.find((row) => row[0] === name && row.length > 3);
}

/** The number of a user or a group, which is given by its name or by that number. */
export function idOf(tree: Tree, file: string, name: string): number | undefined {
  const id = /^\d+$/.test(name) ? name : rowOf(tree, file, name)?.[2];
  return id && /^\d+$/.test(id) ? Number(id) : undefined;
}

export function judgeAccount(check: CheckOf<"account">, context: CheckContext): Finding {
  const fill = (template: string): string => render(template, context.values);
  const [name, user] = [fill(check.account), nameIn("user", check.account, context)];
  const row = rowOf(context.now, PASSWD, name);
  if (check.state === "absent") return row && `${user} still exists.`;
  if (!row) return `${user} does not exist.`;

  const [, password, , gid, , home, shell] = row;
  const isIn = (group: string): boolean => {
    const [, , id, members = ""] = rowOf(context.now, GROUP, fill(group)) ?? [];
    return id !== undefined && (id === gid || members.split(",").includes(name));
  };
  const hash = password === "x" ? rowOf(context.now, SHADOW, name)?.[1] : password;
  const isLocked = hash === undefined || /^[!*]/.test(hash);
  if (check.home !== undefined && home?.replace(/(?<=.)\/$/, "") !== fill(check.home)) {
    return `${user} has another home directory.`;
  }
  if (check.shell !== undefined && inUsr(shell) !== inUsr(fill(check.shell))) {
    return `${user} has another shell.`;
  }
  if (check.locked !== undefined && check.locked !== isLocked) {
    return `${user} ${isLocked ? "cannot" : "can still"} log in with a password.`;
  }
  const group = (template: string): string => nameIn("group", template, context);
  return (
    firstFinding(check.groups, (it) =>
      isIn(it) ? undefined : `${user} is not in ${group(it)}.`,
    ) ?? firstFinding(check.not_in, (it) => (isIn(it) ? `${user} is in ${group(it)}.` : undefined))
  );
}

export function judgeGroup(check: CheckOf<"group">, context: CheckContext): Finding {
  const exists = rowOf(context.now, GROUP, render(check.group, context.values)) !== undefined;
  if (exists === (check.state === "present")) return undefined;
  return `${nameIn("group", check.group, context)} ${exists ? "still exists" : "does not exist"}.`;
}

/** /bin and /sbin are links into /usr. */
function inUsr(program = ""): string {
  return program.replace(/^\/(s?bin)\//, "/usr/$1/");
}
