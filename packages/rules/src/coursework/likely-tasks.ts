/** The tasks that share the most words with a message come first. Ties keep their order. */
export function tasksClosestTo<Task extends { instructions: string }>(
  message: string,
  tasks: readonly Task[],
): Task[] {
  const asked = wordsOf(message);
  return tasks
    .map((task) => ({ task, shared: wordsOf(task.instructions).intersection(asked).size }))
    .sort((a, b) => b.shared - a.shared)
    .map(({ task }) => task);
}

/** Words of under four letters are left out, since they are in every task. */
function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]{4,}|\p{N}+/gu));
}
