import { join } from "node:path";
import { readProblems } from "../agentbench/format.ts";
import { problemTask } from "../agentbench/task.ts";
import type { Task } from "../run/task.ts";

export const ROUNDS = 30;

/** The HORIZON-style tiers, in AgentBench's format. A few of `cf0` need that checkout's scripts. */
export async function publishedTiers(
  dataset: string,
  tiers: readonly number[],
  checkout = dataset,
): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const group of tiers.map((tier) => `cf${tier}`)) {
    const folder = join(dataset, "data/os_interaction/data_horizon", group);
    const problems = await readProblems(folder, join(checkout, "data/os_interaction/scripts"));
    if (problems.length === 0) throw new Error(`There are no tasks in ${folder}.`);
    const name = (index: number) => ({ id: `${group}-${String(index).padStart(2, "0")}`, group });
    tasks.push(...problems.map((problem, index) => problemTask(problem, name(index), ROUNDS)));
  }
  return tasks;
}
