import type { Effect, Machine, Machines, Span } from "../decision/decision.ts";
import type { Budget } from "../decision/limits.ts";
import type { Bounds } from "../files/bounds.ts";
import type { RuleId } from "../rules/rules.ts";
import type { Definition } from "./state.ts";
import type { Step } from "./step.ts";

/** One simple command, after expansion. Wrappers and what they run each have their own. */
export interface Invocation {
  readonly name: string;
  readonly args: readonly string[];
  /** The name and the arguments, joined by spaces. */
  readonly line: string;
  readonly span: Span;
}

/** A rule that applies to part of a line. The profile says what follows from it. */
export interface Finding {
  readonly rule: RuleId;
  /** The path, program or variable that the reason names. */
  readonly subject: string;
  readonly span: Span;
  /** Absent for what the shell does itself, such as a redirect. */
  readonly by?: Invocation | undefined;
  /** The companion on which it applies. */
  readonly host?: string | undefined;
}

export type DraftEffect = { -readonly [Key in keyof Effect]: Effect[Key] };

/** All that is learnt about what a line does on one machine, over every way that it can go. */
export class Analysis {
  readonly bounds: Bounds;
  readonly budget: Budget;
  readonly effects: DraftEffect[] = [];
  readonly remoteChanges: Effect[] = [];
  readonly findings: Finding[] = [];
  readonly invocations: Invocation[] = [];
  /** Functions that the line defines, each with a way to judge it if nothing calls it. */
  readonly uncalled = new Map<Definition["node"], (() => void) | undefined>();
  /** Variables whose assignments bash alters or rejects, as after `declare -i` or `readonly`. */
  readonly attributes = new Map<string, "integer" | "other">();
  /** Paths that are moved away. A shell that is inside one goes along with it. */
  readonly moved = new Set<string>();
  /** Whether the line has a choice or a loop, so that not every write happens just once. */
  branches = false;
  /** Whether there are no files to look at, so that a directory must be taken on trust. */
  withoutFiles = false;
  /** Whether the shell itself writes a file. Allowing a program does not allow that. */
  redirectsToFiles = false;

  readonly machines: Machines | undefined;
  /** For a companion's analysis: the companion, and the command on the student's machine that led there. */
  visit: { readonly machine: Machine; readonly origin: Step } | undefined;

  constructor(bounds: Bounds, budget: Budget, machines: Machines | undefined) {
    this.machines = machines;
    this.bounds = bounds;
    this.budget = budget;
  }

  /** Whether something has run that may have changed the files in ways that are not tracked. */
  get filesUncertain(): boolean {
    return this.effects.some(
      ({ kind, path }) => kind === "execute" || kind === "unpack" || (kind === "mkdir" && !path),
    );
  }
}
