import { applyAssignment, withVariable } from "../expansion/variables.ts";
import { expandText, expandWord } from "../expansion/words.ts";
import type { Shell } from "../state/state.ts";
import { type Context, type Field, Step } from "../state/step.ts";
import type { Assignment, Command, Redirection } from "../syntax/parse.ts";
import { isKnown } from "../text/unknown.ts";
import { callFunction } from "./functions.ts";
import { applyRedirects } from "./redirects.ts";

/** Judges a simple command in bash's order: words, redirects, assignments, and then the program. */
export function walkCommand(node: Command, shell: Shell, context: Context): readonly Shell[] {
  const step = new Step(shell, context);
  const words: Field[] = node.name ? expandWord(step, node.name) : [];
  for (const argument of node.args) {
    if (argument.type === "Word") words.push(...expandWord(step, argument));
    else words.push(declaration(step, argument));
  }
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const [name] = words;

  if (!name) {
    for (const assignment of assignments) applyAssignment(step, assignment);
    return withRedirects(step, node.redirects, () => [{ ...step.shell, output: "" }]);
  }

  const keepsRedirects = name.text === "exec" && words.length === 1;
  const run = (): readonly Shell[] => {
    const outer = step.shell.variables;
    for (const assignment of assignments) applyAssignment(step, assignment, true);
    const definition = step.shell.functions.get(name.text);
    if (definition) step.outcomes = callFunction(step, definition, words);
    else context.invoke(step, words);
    return (step.outcomes ?? [step.shell]).map((after) =>
      assignments.reduce((state, { name }) => withVariable(state, name, outer.get(name)), after),
    );
  };
  return withRedirects(step, node.redirects, run, keepsRedirects);
}

/** An argument of `export`, `local` or `declare`, which bash neither splits nor globs. */
function declaration(step: Step, node: Assignment): Field {
  const span = step.spanOf(node);
  if (node.value.type === "Word" && !node.index && !node.append) {
    return { text: `${node.name}=${expandText(step, node.value).text}`, span };
  }
  const before = step.shell.variables;
  applyAssignment(step, node);
  const items = step.shell.variables.get(node.name)?.items ?? [];
  step.update({ variables: before });
  return { text: node.name, span, items };
}

/** Judges redirects around `run`, and notes what it prints as the content of their file. */
export function withRedirects(
  step: Step,
  redirects: readonly Redirection[],
  run: () => readonly Shell[],
  lasting = false,
): readonly Shell[] {
  if (redirects.length === 0) return run();
  const { descriptors } = step.shell;
  const { sink, diverted, fallible } = applyRedirects(step, redirects);
  const skipped: Shell = { ...step.shell, descriptors, status: "failed" };
  const redirected = step.shell.descriptors;
  const outcomes = run();

  const output = outcomes.length === 1 ? outcomes[0]?.output : undefined;
  if (sink && output !== undefined && isKnown(output)) sink.content = output;
  const restored = outcomes.map((shell) => ({
    ...shell,
    // Descriptors that `exec` opens outlast it, even from inside a group.
    descriptors:
      lasting || shell.descriptors !== redirected
        ? new Map([...descriptors, ...shell.descriptors])
        : descriptors,
    output: diverted ? undefined : shell.output,
  }));
  return fallible ? [...restored, { ...skipped, output: restored[0]?.output }] : restored;
}
