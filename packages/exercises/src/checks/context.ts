import type { Boot } from "@shellyard/sandbox";
import { placeholdersIn, render, type Values } from "../format/schema/template.ts";
import { hostOf } from "../machines/named-paths.ts";
import { type Originals, viewOf } from "../machines/view.ts";
import type { Tree } from "../shared/tree.ts";

/** What is wrong, in words that do not give the answer. Undefined when nothing is. */
export type Finding = string | undefined;

/** A finding, with the student's own text that it is about, where they may see that. */
export interface Verdict {
  finding: Finding;
  output?: string | undefined;
}

export const TOO_MUCH_OUTPUT = "The command printed far too much.";

/** The finding on code that had to be stopped at a check's time limit. */
export function stillRunning(seconds: number): string {
  return `It was still running after ${seconds} s, and was stopped. Look for a loop that never ends.`;
}

/** What a check looks at. */
export interface CheckContext {
  /** The files before the student's work, and after it. */
  start: Tree;
  now: Tree;
  /** The files as the set-up made them, where `start` holds an earlier step's work. */
  reference?: Tree;
  values: Values;
  originals?: Originals | undefined;
  /** What the set-up left running, by host. */
  boots?: ReadonlyMap<string, Boot> | undefined;
  /** The names among `values` that must not reach the student. */
  keys: readonly string[];
  /** Where the exercise starts, from the workspace. */
  directory: string;
}

/** The context with the files of the machine that a check is about, in the workspace and out of it. */
export function onHostOf(check: object, context: CheckContext): CheckContext {
  const view = (tree: Tree): Tree => viewOf(hostOf(check), tree, context.originals ?? new Map());
  const { start, now, reference } = context;
  return {
    ...context,
    start: view(start),
    now: view(now),
    reference: reference && view(reference),
  };
}

/** How feedback speaks of a user, a service or the like, whose name may be a secret. */
export function nameIn(kind: string, template: string, context: CheckContext): string {
  if (usesKey(template, context)) return `the ${kind}`;
  return `the ${kind} ${code(render(template, context.values))}`;
}

/** A path that a check names, and how feedback may speak of it or of a path under it. */
export interface Target {
  path: string;
  secret: boolean;
  label(path?: string): string;
}

/** A key with several lines stands for several paths. */
export function targetsOf(templates: string | string[], context: CheckContext): Target[] {
  return [templates].flat().flatMap((template) => {
    const secret = usesKey(template, context);
    const paths = render(template, context.values).split("\n");
    return paths.filter(Boolean).map((path) => ({
      path,
      secret,
      label: (shown = path) => (secret ? "something in your files" : code(shown)),
    }));
  });
}

export function usesKey(template: string, context: CheckContext): boolean {
  return placeholdersIn(template).some(({ name }) => context.keys.includes(name));
}

export function firstFinding<Item>(items: Iterable<Item>, judge: (item: Item) => Finding): Finding {
  for (const item of items) {
    const finding = judge(item);
    if (finding !== undefined) return finding;
  }
  return undefined;
}

/** Text from a sandbox as one short span of Markdown code, which it cannot break out of. */
export function code(text: string): string {
  const plain = text.slice(0, 200).replace(/\p{Cc}/gu, " ");
  return `\`${plain.replaceAll("`", "'")}\``;
}
