import { locateToChange } from "../../effects/locate.ts";
import { mention, read, readThroughLinks } from "../../effects/reading.ts";
import { execute, remove, write } from "../../effects/writing.ts";
import { child } from "../../files/paths.ts";
import type { RuleId } from "../../rules/rules.ts";
import type { Field, Step } from "../../state/step.ts";
import { hasUnknownText, MANY, mayHideOption } from "../../text/unknown.ts";
import { Call } from "./options.ts";
import type { MachineProgram, Role } from "./program.ts";

/** Works out what a known program does with these arguments, from its entry. */
export function applyProgram(
  step: Step,
  program: MachineProgram,
  name: Field,
  args: readonly Field[],
): void {
  const asksForHelp = args.length === 1 && /^--(?:help|version)$/.test(args[0]?.text ?? "");
  if (asksForHelp && !program.actsOnHelp) return;

  const call = new Call(program, name, program.prepare?.(args) ?? args);
  if (program.rule) applyRule(step, program.rule, name);
  for (const [rule, names] of Object.entries(program.triggers ?? {}) as [RuleId, string][]) {
    for (const { word } of call.find(names))
      applyRule(step, rule, { ...word, text: `${name.text} ${word.text}` });
  }
  for (const file of program.settings?.split(" ") ?? []) {
    const isSet = step.shell.tree.at(child(step.analysis.bounds.workspace, file));
    if (isSet) execute(step, call.implied(`${name.text} with ~/${file}`));
  }
  checkOptions(step, program, call);

  const roles = [program.operands ?? "text"].flat();
  const follows = program.followsLinks !== undefined && call.has(program.followsLinks);
  const operands = program.here && call.operands.length === 0 ? [call.implied(".")] : call.operands;
  for (const [index, operand] of operands.entries()) {
    const role = roles[index] ?? roles.at(-1) ?? "text";
    if (role === "read" && follows) readThroughLinks(step, operand);
    else applyRole(step, role, operand);
  }
  program.judge?.(step, call);
}

function applyRule(step: Step, rule: RuleId, word: Field): void {
  if (rule === "hidden-code") {
    execute(step, word);
    return;
  }
  step.flag(rule, word);
  if (rule === "signal") step.record({ kind: "signal" });
  if (/^(?:privilege|system-control|shutdown|network|special-file)$/.test(rule)) {
    step.record({ kind: "execute" });
  }
}

function checkOptions(step: Step, program: MachineProgram, call: Call): void {
  const takesFiles = Object.keys(program.options ?? {}).some((role) => role !== "text");
  const readsOperands = program.operands !== undefined || program.here === true;
  const isDangerous =
    program.strict || program.triggers || program.options?.write || program.options?.code;
  const matters = isDangerous || takesFiles || readsOperands;

  for (const { name, word, value, role } of call.options) {
    if (role === undefined && (program.strict || (matters && hasUnknownText(name)))) {
      step.flag("unknown-option", word);
    }
    if (!value) continue;
    if (role !== undefined && role !== "flag") applyRole(step, role, value);
    else if (matters) mention(step, value);
    if (matters && value.text.includes(MANY)) step.flag("unknown-option", value);
  }
  for (const word of isDangerous ? call.exposed : []) {
    if (mayHideOption(word.text)) step.flag("unknown-option", word);
  }
  if (takesFiles || readsOperands) {
    const splitting = call.operands.find(({ text }) => text.includes(MANY));
    if (splitting) step.flag("unknown-path", splitting);
  }
}

export function applyRole(step: Step, role: Role, word: Field): void {
  // A lone dash is standard input.
  if (word.text === "-" && role === "read") return;
  switch (role) {
    case "text":
      return;
    case "read":
      read(step, word);
      return;
    case "write":
      write(step, word);
      return;
    case "append":
      write(step, word, "append");
      return;
    case "delete":
      remove(step, word);
      return;
    case "scratch":
      step.record({ kind: "touch", path: locateToChange(step, word, "file") });
      return;
    case "list":
      read(step, word);
      step.flag("unknown-path", word);
      return;
    case "code":
      execute(step, word);
      if (!/^\/(?:usr\/)?bin\/[^/]+$/.test(word.text)) mention(step, word);
      return;
    case "maybe":
      mention(step, word);
  }
}
