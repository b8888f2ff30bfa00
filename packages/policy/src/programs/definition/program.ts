import type { Verdict } from "../../decision/decision.ts";
import type { RuleId } from "../../rules/rules.ts";
import type { Field, Step } from "../../state/step.ts";
import type { Call } from "./options.ts";

/**
 * What a program does with an argument.
 * - `text`: nothing to do with files, or left to the entry's `judge`.
 * - `read`, `write`, `append`, `delete`: that, to the path.
 * - `scratch`: makes and removes files of its own in the directory.
 * - `list`: reads the file, and then the paths that are written in it.
 * - `code`: runs it, as a script or a program.
 * - `maybe`: unknown, so it is checked in case it is a path.
 */
export type Role =
  "text" | "read" | "write" | "append" | "delete" | "scratch" | "list" | "code" | "maybe";

/** All that the policy knows about one program. Option names are separated by spaces. */
export interface Program {
  /** One line, for a beginner. */
  readonly summary: string;
  /** Lines with the answer that each must get. The tests judge every one. */
  readonly examples: { readonly [Answer in Verdict]?: readonly string[] };
  /** Other names that it goes by. */
  readonly aliases?: string;
  /** The role of each operand; the last one repeats. The default is `text`. */
  readonly operands?: Role | readonly Role[];
  /** Options that take a value, by its role. `-i?` takes one only when it is attached. */
  readonly options?: { readonly [Kind in Role]?: string };
  /** Options that take no value. */
  readonly flags?: string;
  /** Whether an option that is not listed could change something, and must be asked about. */
  readonly strict?: boolean;
  /** `ordered`: options end at the first operand. `raw`: every argument is an operand. */
  readonly syntax?: "ordered" | "raw";
  /** Whether it reads the working directory when it has no operands. */
  readonly here?: boolean;
  /** Options with which it follows the symlinks that it meets inside directories. */
  readonly followsLinks?: string;
  /** A rule that applies to every use. */
  readonly rule?: RuleId;
  /** Rules that apply when one of their options is given. */
  readonly triggers?: { readonly [Rule in RuleId]?: string };
  /** Files in the home directory through which it can be made to run other programs. */
  readonly settings?: string;
  /** Whether even `--help` does more than print, as when it loads code from the workspace. */
  readonly actsOnHelp?: boolean;
  /** Whether it works by changing the shell that runs it. */
  readonly changesShell?: boolean;
  /** Rewrites the arguments into the usual form. */
  readonly prepare?: (args: readonly Field[]) => readonly Field[];
  /** For what the fields above cannot say. */
  readonly judge?: (step: Step, call: Call) => void;
}

/** How a program is judged where the session has companions or `sudo`, in place of its entry. */
export type MachineProgram = Omit<Program, "summary">;
export type MachinePrograms = Readonly<Record<string, MachineProgram>>;

export type Programs = Readonly<Record<string, Program>>;
