import { read } from "../effects/reading.ts";
import { child } from "../files/paths.ts";
import { resolvePath } from "../files/resolve.ts";
import type { Field, Step } from "../state/step.ts";
import type { TestExpression } from "../syntax/parse.ts";
import { isKnown } from "../text/unknown.ts";
import { evaluateText } from "./arithmetic.ts";
import { IDENTIFIER } from "./variables.ts";
import { expandText } from "./words.ts";

const FILE_TEST = /^-[abcdefghkprsuwxGLNOS]$/;
const FILE_COMPARISON = /^-(?:nt|ot|ef)$/;
const NUMBER_COMPARISON = /^-(?:eq|ne|lt|le|gt|ge)$/;

/** Judges the inside of `[[ ]]`. */
export function judgeCondition(step: Step, node: TestExpression): void {
  if (node.type === "TestUnary") {
    judgeUnary(step, node.operator, expandText(step, node.operand));
  } else if (node.type === "TestBinary") {
    for (const side of [node.left, node.right].map((word) => expandText(step, word))) {
      if (FILE_COMPARISON.test(node.operator)) read(step, side);
      if (NUMBER_COMPARISON.test(node.operator)) evaluateText(step, side);
    }
  } else if (node.type === "TestLogical") {
    for (const operand of node.operands) judgeCondition(step, operand);
  } else {
    judgeCondition(step, node.type === "TestNot" ? node.operand : node.expression);
  }
}

/** Judges the arguments of `test` or `[`. */
export function judgeTest(step: Step, words: readonly Field[]): void {
  for (const [index, word] of words.entries()) {
    const [before, after] = [words[index - 1], words[index + 1]];
    if (!after) continue;
    if (before && FILE_COMPARISON.test(word.text)) {
      read(step, before);
      read(step, after);
    }
    // After an operand, -a means "and".
    const joins = word.text === "-a" && before && !/^(?:!|\(|-a|-o)$/.test(before.text);
    if (!joins) judgeUnary(step, word.text, after);
  }
}

/**
 * Works out a test that only asks whether a plain name is a directory. Without this,
 * `[ -d out ] || mkdir out; cd out` would seem able to leave the shell where it was.
 */
export function settleDirectoryTest(step: Step, source: string): void {
  const [, negation, name] = /^(! )?-d ([\w-]+(?:\/[\w-]+)*)\/?$/.exec(source) ?? [];
  const { cwd, tree } = step.shell;
  if (
    !name ||
    step.analysis.withoutFiles ||
    !isKnown(cwd) ||
    step.context.concurrent ||
    step.analysis.filesUncertain
  )
    return;
  const { path, certain } = resolvePath(tree, child(cwd, name));
  const exists = tree.isOpen(path);
  if (!certain || step.analysis.moved.size > 0 || (!exists && tree.at(path))) return;
  step.update({ status: exists === (negation === undefined) ? "ok" : "failed" });
}

function judgeUnary(step: Step, operator: string, operand: Field): void {
  if (FILE_TEST.test(operator)) read(step, operand);
  if (operator === "-v" && !IDENTIFIER.test(operand.text)) evaluateText(step, operand);
}
