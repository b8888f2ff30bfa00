import { ScriptComparison, scriptsWithin } from "@shellyard/rules";
import { DISGUISES } from "./disguises.ts";
import type { Task } from "./sets.ts";

export interface Tally {
  listed: number;
  of: number;
}

/** For each kind of pair, how many the report would list. Each copy is planted in a class by itself. */
export function measureSimilarity(tasks: Task[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const count = (kind: string, listed: number, of: number): void => {
    const sum = tallies.get(kind) ?? { listed: 0, of: 0 };
    tallies.set(kind, { listed: sum.listed + listed, of: sum.of + of });
  };
  const plant = (task: Task, kind: string, original: number, copy: string): void => {
    const pairs = compare(task, [...task.answers, copy]);
    count(kind, Number(pairs.has(`${original} ${task.answers.length}`)), 1);
  };

  for (const task of tasks) {
    const { answers, short } = task;
    const kind = `Independent: ${short ? "short answers" : "scripts"}`;
    count(kind, compare(task, answers).size, (answers.length * (answers.length - 1)) / 2);
    if (short) continue;
    for (const [name, disguise] of Object.entries(DISGUISES)) {
      for (const [at, answer] of answers.entries())
        plant(task, `Copy: ${name}`, at, disguise(answer));
    }
    for (const { of, text } of task.rewritten) plant(task, "Copy: reworked throughout", of, text);
  }
  return tallies;
}

function compare({ starter, solution }: Task, scripts: string[]): Set<string> {
  const comparison = new ScriptComparison();
  const given = [starter, ...scriptsWithin(solution)];
  for (const text of scripts) comparison.add([{ path: "answer.sh", text }], given);
  const pairs = scripts.flatMap((_, student) => comparison.alikeTo(student));
  return new Set(pairs.map(({ first, second }) => `${first} ${second}`));
}
