import { evaluateExpression } from "../expansion/arithmetic.ts";
import { assign } from "../expansion/variables.ts";
import { expandWord } from "../expansion/words.ts";
import { merge, type Shell } from "../state/state.ts";
import { type Context, Step } from "../state/step.ts";
import type { ArithmeticFor, For, Select, While } from "../syntax/parse.ts";
import { ANY, isKnown, MANY } from "../text/unknown.ts";
import { branch, enter, proceed, type Run, repeat, turn } from "./flow.ts";

export function walkFor(node: For | Select, shell: Shell, context: Context): readonly Shell[] {
  const step = new Step(shell, context);
  const values =
    node.wordlist?.flatMap((word) => expandWord(step, word)).map(({ text }) => text) ??
    shell.parameters.slice(1);
  const bodyWith =
    (value: string): Run =>
    (state) => {
      const inner = new Step(state, context);
      assign(inner, inner.fieldOf(node.name), [value.replaceAll(MANY, ANY)]);
      if (node.type === "Select")
        assign(inner, { ...inner.fieldOf(node.name), text: "REPLY" }, [ANY]);
      return context.walk(node.body, inner.shell, context);
    };

  if (node.type === "Select")
    return repeat(step.shell, (state) =>
      [...values, ""].flatMap((value) => bodyWith(value)(state)),
    );
  if (values.length === 0) bodyWith(ANY)(step.shell);

  let going: readonly Shell[] = [step.shell];
  const left: Shell[] = [];
  for (const value of values) {
    const body = bodyWith(value);
    const [again, leaving] = turn(
      enter(going, [step.shell], isKnown(value) ? body : (state) => repeat(state, body)),
    );
    going = again;
    left.push(...leaving);
  }
  return merge([...going, ...left].map((state) => ({ ...state, output: undefined })));
}

export function walkWhile(node: While, shell: Shell, context: Context): readonly Shell[] {
  return repeat(shell, (state) => {
    const tested = context.walk(node.clause, state, context);
    const [inside, outside] = branch(tested, node.kind === "while" ? "ok" : "failed");
    return [
      ...outside.map((done): Shell => ({ ...done, jump: done.jump ?? "break" })),
      ...enter(inside, tested, (entered) => context.walk(node.body, entered, context)),
    ];
  });
}

export function walkCounted(node: ArithmeticFor, shell: Shell, context: Context): readonly Shell[] {
  const evaluate = (state: Shell, ...expressions: ArithmeticFor["test"][]): Shell => {
    const step = new Step(state, context);
    for (const expression of expressions) evaluateExpression(step, expression, expression ?? node);
    return step.shell;
  };
  return repeat(evaluate(shell, node.initialize, node.test), (state) => {
    const [again, left] = turn(context.walk(node.body, state, context));
    const updated = proceed(again.length > 0 ? again : [state], (next) => [
      evaluate(next, node.update, node.test),
    ]);
    return [...updated, ...left.map((done): Shell => ({ ...done, jump: done.jump ?? "break" }))];
  });
}
