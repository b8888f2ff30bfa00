import { control } from "./builtins/control.ts";
import { declarations } from "./builtins/declarations.ts";
import { directories } from "./builtins/directories.ts";
import { printing } from "./builtins/printing.ts";
import type { MachineProgram, Program } from "./definition/program.ts";
import { archives } from "./entries/archives.ts";
import { debugging } from "./entries/debugging.ts";
import { editing } from "./entries/editing.ts";
import { files } from "./entries/files.ts";
import { git } from "./entries/git.ts";
import { information } from "./entries/information.ts";
import { interpreters } from "./entries/interpreters.ts";
import { listing } from "./entries/listing.ts";
import { network } from "./entries/network.ts";
import { output } from "./entries/output.ts";
import { permissions } from "./entries/permissions.ts";
import { searching } from "./entries/searching.ts";
import { shells } from "./entries/shells.ts";
import { system } from "./entries/system.ts";
import { terminals } from "./entries/terminals.ts";
import { text } from "./entries/text.ts";
import { viewing } from "./entries/viewing.ts";
import { wrappers } from "./entries/wrappers.ts";
import { xargs } from "./entries/xargs.ts";
import { administration } from "./machines/administration.ts";
import { copying } from "./machines/copying.ts";
import { packages } from "./machines/packages.ts";
import { probes } from "./machines/probes.ts";
import { ssh } from "./machines/ssh.ts";
import { web } from "./machines/web.ts";

export const ENTRIES: readonly (readonly [string, Program])[] = [
  ...[control, declarations, directories, printing, shells, wrappers, xargs],
  ...[listing, viewing, searching, text, editing, files, permissions, output, archives],
  ...[information, interpreters, debugging, terminals, git, network, system],
].flatMap((family) => Object.entries(family));

export const MACHINE_ENTRIES: readonly (readonly [string, MachineProgram])[] = [
  ...[ssh, copying, web, probes, packages, administration],
].flatMap((family) => Object.entries(family));

/** Every known program, under each of its names. */
export const PROGRAMS = byName(ENTRIES);
export const MACHINE_PROGRAMS = byName(MACHINE_ENTRIES);

function byName<Entry extends MachineProgram>(
  entries: readonly (readonly [string, Entry])[],
): ReadonlyMap<string, Entry> {
  return new Map(
    entries.flatMap(([name, program]) =>
      [name, ...(program.aliases?.split(" ") ?? [])].map((alias) => [alias, program] as const),
    ),
  );
}

/** What a program is for, in one line for a beginner. */
export function describeProgram(name: string): string | undefined {
  return PROGRAMS.get(name)?.summary;
}

export interface KnownProgram {
  /** Its usual name, and then any others. */
  readonly names: readonly string[];
  readonly summary: string;
  /** Lines that use it, by the answer that they get. */
  readonly examples: Program["examples"];
}

export function knownPrograms(): KnownProgram[] {
  return ENTRIES.map(([name, { aliases, summary, examples }]) => ({
    names: [name, ...(aliases?.split(" ") ?? [])],
    summary,
    examples,
  }));
}
