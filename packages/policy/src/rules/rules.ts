import type { Verdict } from "../decision/decision.ts";
import { LIMITS } from "../decision/limits.ts";

export interface Rule {
  /** The answer under the `beginner` profile. */
  readonly decision: Verdict;
  readonly title: string;
  /** `{}` stands for the path, program or variable at fault. */
  readonly reason: string;
  readonly safer?: string;
}

/** Of the rules that give the same answer, the first that applies is the one reported. */
export const RULE_TABLE = {
  "invalid-syntax": {
    decision: "refuse",
    title: "Not valid bash",
    reason: "Bash cannot read this line: {}.",
    safer: "Check that every quote and bracket closes, and that each `if` or `do` has its end.",
  },
  "too-complex": {
    decision: "refuse",
    title: "Too long or too deeply nested",
    reason: `This is too much to check at once. A line may have ${LIMITS.commandLength.toLocaleString("en")} characters and ${LIMITS.nesting} levels of nesting, and may touch a few thousand files.`,
    safer: "Split it into smaller commands.",
  },
  "cannot-judge": {
    decision: "refuse",
    title: "Could not be checked",
    reason: "The line could not be checked ({}), so it was not run.",
  },
  "fork-bomb": {
    decision: "refuse",
    title: "Fork bomb",
    reason: "The function {} starts copies of itself without end, until nothing else can run.",
  },
  shutdown: {
    decision: "refuse",
    title: "Stops the system",
    reason: "{} would stop the machine or every program on it.",
  },
  network: {
    decision: "refuse",
    title: "Uses the network",
    reason: "{} uses the network, and this lab has none.",
    safer: "Upload the file that you need into the workspace.",
  },
  "other-host": {
    decision: "refuse",
    title: "Reaches another host",
    reason: "{} is not one of this session's machines, and nothing else can be reached from here.",
    safer: "Call a machine of the session by its name. Your own is `localhost`.",
  },
  "unknown-host": {
    decision: "refuse",
    title: "Host that cannot be checked",
    reason: "Which machine {} would reach cannot be checked beforehand.",
    safer: "Write the machine's name out, and connect to it directly.",
  },
  privilege: {
    decision: "refuse",
    title: "Changes user or privileges",
    reason: "{} changes who you are or what users may do.",
    safer: "Files in the workspace are yours already, and need no extra privileges.",
  },
  "system-control": {
    decision: "refuse",
    title: "Controls the system",
    reason: "{} manages the system itself, not your files.",
  },
  "workspace-root": {
    decision: "refuse",
    title: "Removes or moves the workspace",
    reason: "{} holds all of your work, so it cannot be removed or moved.",
    safer: "Name the files or folders inside it.",
  },
  "force-delete": {
    decision: "refuse",
    title: "Recursive forced delete",
    reason: "`rm` with both -r and -f deletes whole folders and hides every warning.",
    safer: "Use `rm -r` without -f, which shows what will go before it does.",
  },
  "blocked-path": {
    decision: "refuse",
    title: "Blocked path",
    reason: "{} is blocked by a guardrail.",
    safer: "Name only the files that you need: a `*` also matches blocked ones.",
  },
  "read-only-path": {
    decision: "refuse",
    title: "Read-only path",
    reason: "{} is read-only: a guardrail lets it be read but not changed.",
    safer: "Copy it to a new name, and change the copy.",
  },
  "outside-workspace": {
    decision: "refuse",
    title: "Outside the workspace",
    reason: "{} is outside your workspace.",
    safer: "Use a path inside the workspace; `~` is its top.",
  },
  unguarded: {
    decision: "refuse",
    title: "Out of the guardrails' reach",
    reason: "Blocked and read-only paths cannot be kept from what {} runs.",
    safer: "Type this command yourself.",
  },
  "guardrail-deny": {
    decision: "refuse",
    title: "Denied by a guardrail",
    reason: "A guardrail does not allow {}.",
  },
  "not-allowlisted": {
    decision: "refuse",
    title: "Not on the allowlist",
    reason: "{} is not one of the programs that this course uses.",
  },
  delete: {
    decision: "ask",
    title: "Deletes",
    reason: "This deletes {}. The shell has no recycle bin.",
    safer: "To keep a copy, rename it with `mv`.",
  },
  overwrite: {
    decision: "ask",
    title: "Overwrites a file",
    reason: "This replaces what is in {} now.",
    safer: "Write to a new name, or add to the end with `>>`.",
  },
  "edit-in-place": {
    decision: "ask",
    title: "Edits a file in place",
    reason: "This rewrites {} in place.",
    safer: "Run it without -i first, to see the result.",
  },
  unpack: {
    decision: "ask",
    title: "Unpacks an archive",
    reason: "Unpacking {} makes files, and may replace some of yours.",
    safer: "List what is inside first, with `tar -tf` or `unzip -l`.",
  },
  "change-mode": {
    decision: "ask",
    title: "Changes a mode or owner",
    reason: "This changes who may read, write or run {}.",
  },
  link: {
    decision: "ask",
    title: "Makes a link",
    reason: "This makes {} a link: a second way to reach another file.",
  },
  "create-directory": {
    decision: "ask",
    title: "Creates a folder",
    reason: "This creates the folder {}.",
  },
  "special-file": {
    decision: "ask",
    title: "Creates a special file",
    reason: "{} makes a pipe or a temporary file, not an ordinary file with a name that you chose.",
  },
  signal: {
    decision: "ask",
    title: "Signals a process",
    reason: "{} can stop or disturb a running program, which then loses any unsaved work.",
    safer: "Check first which program it is, with `ps` or `pgrep -a`.",
  },
  environment: {
    decision: "ask",
    title: "Changes what commands do",
    reason: "Setting {} can change which programs run, or what they do.",
  },
  download: {
    decision: "ask",
    title: "Fetches files whose names are not known",
    reason: "This fetches files from {}, and may replace some of yours.",
    safer: "Fetch them into a new folder.",
  },
  administers: {
    decision: "ask",
    title: "Changes the system",
    reason: "{} changes the system itself: its users, services, software or settings.",
  },
  listens: {
    decision: "ask",
    title: "Opens a port",
    reason: "{} opens a port that other programs can connect to.",
  },
  "hidden-code": {
    decision: "ask",
    title: "Runs code that cannot be checked",
    reason: "{} runs code, and what that code does cannot be checked beforehand.",
  },
  "runtime-program": {
    decision: "ask",
    title: "Program known only at run time",
    reason: "What this runs is decided only while it runs.",
    safer: "Write the command out in full.",
  },
  "unknown-program": {
    decision: "ask",
    title: "Unknown program",
    reason: "{} is not a program whose effects are known.",
  },
  background: {
    decision: "ask",
    title: "Leaves a background job",
    reason: "This keeps running in the background after the line ends.",
    safer: "Run it in the foreground, with `timeout` if it may not stop.",
  },
  recursion: {
    decision: "ask",
    title: "Calls itself",
    reason: "The function {} calls itself, so how far it goes cannot be checked.",
  },
  "shell-setting": {
    decision: "ask",
    title: "Changes how the shell works",
    reason: "{} changes how the shell reads or runs later commands.",
  },
  "unknown-path": {
    decision: "ask",
    title: "Path known only at run time",
    reason: "Which file this uses is decided only while it runs.",
    safer: "Write the file's name out, or use a pattern such as `*.txt`.",
  },
  "unknown-option": {
    decision: "ask",
    title: "Option that is not understood",
    reason: "What the argument {} makes this program do is not known.",
  },
  "unknown-arithmetic": {
    decision: "ask",
    title: "Arithmetic on unknown text",
    reason:
      "This calculates with text that may not be a number, and bash runs commands hidden in such text.",
    safer: "Use `awk` or `expr` to calculate with what is in a file.",
  },
  "near-blocked-path": {
    decision: "ask",
    title: "Changes files beside a blocked path",
    reason:
      "This changes files all through a folder that holds the blocked path {}, and will fail there.",
    safer: "Start from a smaller folder.",
  },
  "many-files": {
    decision: "ask",
    title: "Too many files to check",
    reason: "{} holds more files than can be checked one by one.",
    safer: "Start from a smaller folder.",
  },
  "remote-change": {
    decision: "ask",
    title: "Changes a machine over the network",
    reason: "This may change something on {}.",
  },
  "as-root": {
    decision: "ask",
    title: "Uses rights beyond the student's",
    reason: "{} runs with more rights than your own.",
  },
  "guardrail-ask": {
    decision: "ask",
    title: "A guardrail asks",
    reason: "A guardrail asks for approval of {}.",
  },
  "ask-first": {
    decision: "ask",
    title: "The profile asks first",
    reason: "In this course, commands are shown to you before they run.",
  },
  allowed: {
    decision: "run",
    title: "Allowed by name",
    reason: "This command is allowed by name.",
  },
  "safe-change": {
    decision: "run",
    title: "Loses nothing",
    reason: "This only creates, adds to or renames files, so nothing is lost.",
  },
  "read-only": {
    decision: "run",
    title: "Only reads or prints",
    reason: "This only looks around or prints, and changes no file.",
  },
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULE_TABLE;

/** Every rule that a decision can name. */
export const RULES: readonly {
  readonly id: string;
  readonly decision: Verdict;
  readonly title: string;
}[] = Object.entries(RULE_TABLE).map(([id, { decision, title }]) => ({ id, decision, title }));

/** Raised whenever a line can get a different answer than before. */
export const POLICY_VERSION = "3";
