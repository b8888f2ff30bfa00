import type { Exchange } from "../prompt/prompt.ts";

const FILES = "Directory: ~\nFiles: 'bird list.txt', maps/, rail.log, maps/north.txt";

function example(request: string, steps: [string, string][], answer: string): Exchange {
  return { request, steps: steps.map(([command, result]) => ({ command, result })), answer };
}

/** A small model learns more from examples than from any rule. */
export const EXAMPLES: readonly Exchange[] = [
  example(
    `${FILES}\nRequest: how many lines are in my bird list?`,
    [["wc -l 'bird list.txt'", "Output:\n14 bird list.txt"]],
    "It has 14 lines. `wc -l` counts lines.",
  ),
  example(
    "Request: what does the head command do?",
    [],
    "`head` shows the start of a file. For example, `head -n 3 rail.log` shows three lines.",
  ),
  example(
    "Request: show me the late trains in rail.log",
    [["grep LATE rail.log", "Output:\n07:15 LATE Leeds\n08:40 LATE York\n09:05 LATE Hull"]],
    "They are listed above. `grep` prints the lines that match.",
  ),
  example(
    "Request: crea una carpeta llamada copias",
    [["mkdir copias", "Created: copias"]],
    "He creado `copias`. `mkdir` crea carpetas.",
  ),
];
