import { relative } from "node:path/posix";
import type { CommandKind, Span } from "./decision/decision.ts";
import { Budget } from "./decision/limits.ts";
import { isChange, kindOf } from "./effects/summary.ts";
import { Disk } from "./files/disk.ts";
import { isWithin } from "./files/paths.ts";
import { describeProgram } from "./programs/table.ts";
import { examine } from "./shell/examine.ts";
import {
  type Command,
  forEachChild,
  type ParsedScript,
  parseBash,
  type SyntaxNode,
  spanOf,
} from "./syntax/parse.ts";
import { programName } from "./syntax/program-name.ts";

export interface OutlinedCommand {
  /** Empty for a command that only assigns or redirects. */
  readonly name: string;
  readonly summary?: string | undefined;
  /** `text` is as written, and `value` is without quotes. Nothing is expanded. */
  readonly args: readonly { readonly text: string; readonly value: string; readonly span: Span }[];
  readonly redirects: readonly {
    readonly operator: string;
    readonly target: string;
    readonly span: Span;
  }[];
  /** The operator that follows it. */
  readonly next?: "|" | "&&" | "||" | ";" | "&" | undefined;
  readonly span: Span;
}

export interface Outline {
  readonly valid: boolean;
  readonly kind: CommandKind;
  /** The paths that it reads or changes: relative to where it starts, or else absolute. */
  readonly paths: readonly string[];
  readonly changedPaths: readonly string[];
  /** Each simple command, in the order written. */
  readonly commands: readonly OutlinedCommand[];
}

/** Stands for the working directory, which is not known. It is deep so that `..` survives. */
const START = "/\ufffc/\ufffc/\ufffc/\ufffc";
const HOME = "/\ufffd";
const NOTHING = { kind: "unknown", paths: [], changedPaths: [] } as const;

/** Takes a command line apart without looking at any file. It decides nothing, and never throws. */
export function outline(command: string): Outline {
  const parsed = parseBash(command);
  if ("fault" in parsed) return { valid: false, ...NOTHING, commands: [] };
  return { valid: true, ...footprint(parsed.script), commands: commandsOf(parsed.script, command) };
}

function footprint(script: ParsedScript): Pick<Outline, "kind" | "paths" | "changedPaths"> {
  const setting = {
    workspace: HOME,
    cwd: START,
    confined: false,
    guardrails: {},
    withoutFiles: true,
  };
  try {
    const analysis = examine(script, setting, new Disk(), new Budget());
    const named = (paths: (string | undefined)[]): string[] => [
      ...new Set(paths.flatMap((path) => (path ? asWritten(path) : []))),
    ];
    const changes = analysis.effects.filter(isChange);
    return {
      kind: kindOf(analysis),
      paths: named(analysis.effects.flatMap(({ path, from }) => [from, path])),
      changedPaths: named(
        changes.flatMap(({ kind, path, from }) => (kind === "move" ? [from, path] : [path])),
      ),
    };
  } catch {
    return NOTHING;
  }
}

function asWritten(path: string): string {
  if (isWithin(path, HOME)) return `~${path.slice(HOME.length)}`;
  return path.startsWith("/\ufffc") ? relative(START, path) || "." : path;
}

function commandsOf(script: ParsedScript, source: string): OutlinedCommand[] {
  const commands: OutlinedCommand[] = [];
  function visit(node: SyntaxNode): void {
    if (node.type === "Command") commands.push(outlineCommand(node, source));
    // Backquotes with escapes inside are parsed from a copy, so their positions are not the line's.
    if (node.type !== "Script" || node.source === undefined) forEachChild(node, visit);
  }
  visit(script);
  return commands;
}

function outlineCommand(node: Command, source: string): OutlinedCommand {
  const name = programName(node.name?.value ?? "");
  const operator = /^[ \t]*(&&|\|\||[|&;]|\n(?=\s*\S))/.exec(source.slice(node.end))?.[1];
  return {
    name,
    summary: describeProgram(name),
    args: node.args.map((word) => ({
      text: word.text,
      value: word.type === "Word" ? word.value : word.text,
      span: spanOf(word),
    })),
    redirects: node.redirects.map((redirect) => ({
      operator:
        (redirect.descriptor?.type === "FileDescriptor" ? redirect.descriptor.value : "") +
        redirect.operator,
      target: (redirect.type === "HereDoc" ? redirect.delimiter : redirect.target)?.value ?? "",
      span: spanOf(redirect),
    })),
    next: operator?.replace("\n", ";") as OutlinedCommand["next"],
    span: spanOf(node),
  };
}
