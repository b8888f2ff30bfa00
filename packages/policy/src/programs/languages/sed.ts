import { type Reach, Scanner } from "./scanner.ts";

const HIDDEN: Reach = { kind: "hidden", text: "" };

/** Finds the files and commands in a GNU sed script. What cannot be read counts as hidden. */
export function scanSed(script: string): Reach[] {
  const scanner = new Scanner(script);
  const reaches: Reach[] = [];
  for (scanner.take(/[\s;]*/y); !scanner.done; scanner.take(/[\s;]*/y)) {
    if (!skipAddresses(scanner) || !scanCommand(scanner, reaches)) return [...reaches, HIDDEN];
  }
  return reaches;
}

function skipAddresses(scanner: Scanner): boolean {
  do {
    scanner.take(/[ \t]*/y);
    const opening = scanner.take(/\/|\\./y);
    if (opening && !scanner.skipTo(opening.slice(-1), "regex")) return false;
    scanner.take(opening ? /[ \tIM]*/y : /[\d$+~ \t]*/y);
  } while (scanner.take(/,/y));
  scanner.take(/[ \t!]*/y);
  return true;
}

function scanCommand(scanner: Scanner, reaches: Reach[]): boolean {
  const restOfLine = (): string => scanner.take(/[^\n]*/y)?.replace(/^[ \t]+/, "") ?? "";
  const command = scanner.take(/./sy) ?? "";

  if (/[{}=dDgGhHnNpPxzF]/.test(command)) return true;
  if (/[lqQ]/.test(command)) scanner.take(/[ \t]*\d*/y);
  else if (/[:btTv]/.test(command)) scanner.take(/[ \t]*[^\s;}#]*/y);
  else if (command === "#") restOfLine();
  else if (/[aic]/.test(command)) scanner.take(/(?:\\[\s\S]|[^\\\n])*\\?/y);
  else if (/[rR]/.test(command)) reaches.push({ kind: "read", text: restOfLine() });
  else if (/[wW]/.test(command)) reaches.push({ kind: "write", text: restOfLine() });
  else if (command === "e") reaches.push({ kind: "shell", text: restOfLine() });
  else if (command === "s" || command === "y") {
    const delimiter = scanner.take(/[^\\\n]/y);
    if (!delimiter || !scanner.skipTo(delimiter, command === "s" ? "regex" : "text")) return false;
    if (!scanner.skipTo(delimiter, "text")) return false;
    if (command === "y") return true;
    if (scanner.take(/[gpiImMe\d \t]*/y)?.includes("e")) reaches.push(HIDDEN);
    if (scanner.take(/w/y)) reaches.push({ kind: "write", text: restOfLine() });
  } else return false;
  return true;
}
