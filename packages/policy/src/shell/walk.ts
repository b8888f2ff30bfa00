import { evaluateExpression } from "../expansion/arithmetic.ts";
import { judgeCondition } from "../expansion/conditions.ts";
import { expandText } from "../expansion/words.ts";
import { merge, type Shell } from "../state/state.ts";
import { type Context, Step } from "../state/step.ts";
import type { AndOr, Case, If, Pipeline, Statement, SyntaxNode } from "../syntax/parse.ts";
import { walkCommand, withRedirects } from "./command.ts";
import { branch, enter, proceed, type Run } from "./flow.ts";
import { defineFunction } from "./functions.ts";
import { walkCounted, walkFor, walkWhile } from "./loops.ts";

/** Judges a piece of bash from one state of the shell, and gives the states that it can end in. */
export function walk(node: SyntaxNode, shell: Shell, context: Context): readonly Shell[] {
  context.analysis.branches ||= isChoice(node);
  switch (node.type) {
    case "Script":
    case "CompoundList":
      return walkList(node.commands, shell, context);
    case "Statement":
      return node.background
        ? walkBackground(node, node.command, shell, context)
        : walk(node.command, shell, context);
    case "Coproc":
      return walkBackground(node, node.body, shell, context);
    case "Command":
      return walkCommand(node, shell, context);
    case "Pipeline":
      return walkPipeline(node, shell, context);
    case "AndOr":
      return walkAndOr(node, shell, context).map(silent);
    case "If":
      return walkIf(node, shell, context).map(silent);
    case "Case":
      return walkCase(node, shell, context).map(silent);
    case "For":
    case "Select":
      return walkFor(node, shell, looping(context));
    case "While":
      return walkWhile(node, shell, looping(context));
    case "ArithmeticFor":
      return walkCounted(node, shell, looping(context));
    case "BraceGroup":
      return walk(node.body, shell, context);
    case "Subshell":
      return inSubshell(node.body, shell, context);
    case "Function":
      return [silent(defineFunction(node, shell, context))];
  }

  const step = new Step(shell, context);
  if (node.type === "Redirected") {
    return withRedirects(step, node.redirects, () => walk(node.command, step.shell, step.context));
  }
  if (node.type === "TestCommand") judgeCondition(step, node.expression);
  else if (node.type === "ArithmeticCommand") evaluateExpression(step, node.expression, node);
  else throw new Error(`A ${node.type} is not a command`);
  return [step.shell];
}

function isChoice(node: SyntaxNode): boolean {
  if (node.type === "AndOr") return node.operators.includes("||");
  return ["If", "Case", "For", "Select", "While", "ArithmeticFor"].includes(node.type);
}

function looping(context: Context): Context {
  return { ...context, inLoop: true, input: undefined };
}

function runner(node: SyntaxNode, context: Context): Run {
  return (shell) => walk(node, shell, context);
}

/** Output is followed through single commands and pipelines only. */
function silent(shell: Shell): Shell {
  return shell.output === undefined ? shell : { ...shell, output: undefined };
}

function walkList(list: readonly Statement[], shell: Shell, context: Context): readonly Shell[] {
  if (list.length === 1 && list[0]) return walk(list[0], shell, context);
  const shared = { ...context, input: undefined };
  let shells: readonly Shell[] = [shell];
  for (const statement of list) {
    context.analysis.branches ||= shells.length > 1;
    shells = proceed(shells, runner(statement, shared));
  }
  return shells.map(silent);
}

function inSubshell(node: SyntaxNode, shell: Shell, context: Context): readonly Shell[] {
  const ends = walk(node, shell, { ...context, inLoop: false });
  return merge(
    ends.map(({ tree, status, output, jump }) => ({
      ...shell,
      tree,
      output,
      status: jump ? "either" : status,
    })),
  );
}

function walkBackground(
  job: SyntaxNode,
  body: SyntaxNode,
  shell: Shell,
  context: Context,
): Shell[] {
  const step = new Step(shell, context);
  step.flag("background", { text: "&", span: step.spanOf(job) });
  step.keepFilesOf([shell, ...inSubshell(body, shell, { ...context, concurrent: true })]);
  return [step.shell];
}

function walkPipeline(node: Pipeline, shell: Shell, context: Context): readonly Shell[] {
  const [only, ...others] = node.commands;
  if (only && others.length === 0) {
    const negations = node.prefixes.filter(({ type }) => type === "Negation").length;
    const flipped = { ok: "failed", failed: "ok", either: "either" } as const;
    return walk(only, shell, context).map((end) =>
      negations % 2 === 1 ? { ...end, status: flipped[end.status] } : end,
    );
  }

  // The stages run concurrently, so none can rely on another having deleted a file.
  const step = new Step(shell, context);
  let { input } = context;
  for (const stage of node.commands) {
    const ends = inSubshell(stage, step.shell, { ...context, input, concurrent: true });
    input = ends.every((end) => end.output === ends[0]?.output) ? ends[0]?.output : undefined;
    step.keepFilesOf([step.shell, ...ends]);
  }
  return [{ ...step.shell, output: input }];
}

function walkAndOr(node: AndOr, shell: Shell, context: Context): readonly Shell[] {
  let shells: readonly Shell[] = [{ ...shell, status: "ok" }];
  for (const [index, command] of node.commands.entries()) {
    const [running, skipping] = branch(
      shells,
      node.operators[index - 1] === "||" ? "failed" : "ok",
    );
    shells = merge([...skipping, ...enter(running, shells, runner(command, context))]);
  }
  return shells;
}

function walkIf(node: If, shell: Shell, context: Context): readonly Shell[] {
  const ends: Shell[] = [];
  let waiting: readonly Shell[] = [shell];
  for (const { clause, then } of [node, ...node.elif]) {
    const tested = enter(waiting, [shell], runner(clause, context));
    const [passed, failed] = branch(tested, "ok");
    ends.push(...enter(passed, [...tested, shell], runner(then, context)));
    ends.push(...failed.filter(({ jump }) => jump));
    waiting = failed.filter(({ jump }) => !jump);
  }
  const otherwise: Run = node.else ? runner(node.else, context) : (state) => [state];
  return merge([...ends, ...enter(waiting, [shell], otherwise)]);
}

function walkCase(node: Case, shell: Shell, context: Context): readonly Shell[] {
  const step = new Step(shell, context);
  expandText(step, node.word);
  const ends: Shell[] = [];
  let fallingThrough: readonly Shell[] = [];
  for (const item of node.items) {
    for (const pattern of item.pattern) expandText(step, pattern);
    const results = enter([step.shell, ...fallingThrough], [], runner(item.body, context));
    ends.push(...results);
    if (item.terminator && item.terminator !== ";;") {
      fallingThrough = merge([...fallingThrough, ...results.filter(({ jump }) => !jump)]);
    }
  }
  return merge([step.shell, ...ends]);
}
