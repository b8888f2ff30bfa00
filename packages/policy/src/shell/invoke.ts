import { mention, read } from "../effects/reading.ts";
import { execute } from "../effects/writing.ts";
import { applyProgram } from "../programs/definition/apply.ts";
import { MACHINE_PROGRAMS, PROGRAMS } from "../programs/table.ts";
import type { Field, Step } from "../state/step.ts";
import { programName } from "../syntax/program-name.ts";
import { isKnown } from "../text/unknown.ts";

/** Judges a program and its arguments, once the shell has done its part. */
export function invoke(step: Step, words: readonly Field[]): void {
  const [word, ...args] = words;
  if (!word) return;
  const name = programName(word.text);
  const texts = args.map(({ text }) => text);
  const line = [name, ...texts].join(" ");
  const end = Math.max(word.span.end, args.at(-1)?.span.end ?? 0);
  step.invocation = { name, args: texts, line, span: { start: word.span.start, end } };
  step.analysis.invocations.push(step.invocation);
  step.analysis.budget.spend(line.length / 64);

  const onMachines = step.analysis.machines && MACHINE_PROGRAMS.get(family(name));
  const program = onMachines ?? PROGRAMS.get(name) ?? PROGRAMS.get(family(name));
  // A builtin that is called by a path is another program, or none, and cannot change the shell.
  if (program && !(program.changesShell && name !== word.text)) {
    applyProgram(step, program, { ...word, text: name }, args);
    return;
  }
  if (!isKnown(name)) execute(step, word, "runtime-program");
  else execute(step, word, name.includes("/") ? "hidden-code" : "unknown-program");
  if (name.includes("/")) read(step, word);
  for (const argument of args) mention(step, argument);
}

/** `python3.13` is judged as `python3`, and `mkfs.ext4` as `mkfs`. */
function family(name: string): string {
  return /^(python\d|pip\d|mkfs|fsck|nc|vim)\.[\w.]+$/.exec(name)?.[1] ?? name;
}
