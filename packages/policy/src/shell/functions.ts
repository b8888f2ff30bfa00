import { withVariable } from "../expansion/variables.ts";
import type { Definition, Shell } from "../state/state.ts";
import { type Context, type Field, Step } from "../state/step.ts";
import type { Function as FunctionNode } from "../syntax/parse.ts";
import { MANY } from "../text/unknown.ts";

export function defineFunction(node: FunctionNode, shell: Shell, context: Context): Shell {
  const name = node.name.value;
  const definition = { node, pin: context.pin };
  const step = new Step(shell, context);
  step.update({ functions: new Map(shell.functions).set(name, definition), status: "ok" });
  const word = { text: name, span: step.spanOf(node) };
  if (name === "command_not_found_handle") step.flag("shell-setting", word);

  // A body is judged at each call, with its real arguments. One that is never called still counts.
  const { uncalled } = context.analysis;
  if (!uncalled.has(node)) {
    uncalled.set(node, () => callFunction(step, definition, [word, { ...word, text: MANY }]));
  }
  return step.shell;
}

export function callFunction(
  step: Step,
  { node, pin }: Definition,
  words: readonly Field[],
): readonly Shell[] {
  const { shell, context } = step;
  const name = node.name.value;
  context.analysis.uncalled.set(node, undefined);
  if (context.calls.includes(name)) {
    const at = { text: name, span: pin ?? { start: node.pos, end: node.end } };
    step.flag(context.concurrent ? "fork-bomb" : "recursion", at);
    return [shell];
  }

  const parameters = [shell.parameters[0] ?? "", ...words.slice(1).map(({ text }) => text)];
  const calls = [...context.calls, name];
  const concurrent = context.concurrent && context.calls.length > 0;
  const inner = step.deeper({ pin, calls, concurrent, input: undefined, inLoop: false });
  return context
    .walk(node.body, { ...shell, parameters, shadowed: new Map() }, inner)
    .map((after) => ({
      ...[...after.shadowed].reduce(
        (state, [local, outer]) => withVariable(state, local, outer),
        after,
      ),
      parameters: shell.parameters,
      shadowed: shell.shadowed,
      jump: after.jump === "exit" ? "exit" : undefined,
    }));
}
