import type { Exchange } from "../prompt/prompt.ts";

function example(request: string, steps: [string, string][], answer: string): Exchange {
  return { request, steps: steps.map(([command, result]) => ({ command, result })), answer };
}

function among(files: string, request: string): string {
  return `Directory: ~\nFiles: ${files}\nRequest: ${request}`;
}

/** A small model learns more from examples than from any rule. Each reply points at the output. */
export const EXAMPLES: readonly Exchange[] = [
  example(
    among("'bird list.txt', maps/, maps/north.txt", "how many lines are in my bird list?"),
    [["wc -l 'bird list.txt'", "Output:\n14 bird list.txt"]],
    "It has 14 lines. `wc -l` counts lines.",
  ),
  example(
    "Request: what does the head command do?",
    [],
    "`head` shows the start of a file. For example, `head -n 3 rail.log` shows three lines.",
  ),
  example(
    among("trips/may.txt, trips/old/, trips/old/june.txt", "which files in trips mention a ferry?"),
    [["grep -rl ferry trips", "Output:\ntrips/may.txt\ntrips/old/june.txt"]],
    "The two above. `grep -rl` names the files that match.",
  ),
  example(
    "Request: print the name of this computer",
    [["hostname", "Output:\nlab"]],
    "It is `lab`, says `hostname`.",
  ),
  example(
    "Request: count the pdf files in the maps folder",
    [["find maps -type f -name '*.pdf' | wc -l", "Output:\n3"]],
    "There are 3. `find` lists them, and `wc -l` counts the list.",
  ),
  example(
    "Request: crea una carpeta llamada copias",
    [["mkdir copias", "Created: copias"]],
    "He creado `copias`. `mkdir` crea carpetas.",
  ),
  example(
    "Request: delete the empty bak files in maps, but not in its subfolders",
    [["find maps -maxdepth 1 -type f -name '*.bak' -empty -delete", "Removed: maps/a.bak"]],
    "I removed `maps/a.bak`. `-maxdepth 1` keeps `find` out of subfolders.",
  ),
  example(
    "Request: turn the words 'late train' into capitals",
    [["echo 'late train' | tr a-z A-Z", "Output:\nLATE TRAIN"]],
    "See above. `tr` swaps each letter for its capital.",
  ),
  example(
    "Request: show how much disk space is free",
    [["df", "Output:\nFilesystem Size Used Avail\n/dev/sda1 900 300 600"]],
    "It is under `Avail` above. `df` reports on each disk.",
  ),
  example(
    "Request: list the files under /srv/trips that are bigger than 2 MB",
    [["find /srv/trips -type f -size +2M", "Output:\n/srv/trips/may.mp4"]],
    "It is listed above. `-size +2M` means over 2 MB.",
  ),
  example(
    "Request: search all the csv files in /srv/trips for the words night bus",
    [
      [
        "grep -r --include='*.csv' 'night bus' /srv/trips",
        "Output:\n/srv/trips/a.csv:night bus,23:10",
      ],
    ],
    "The line is above. `grep -r` looks in every subfolder.",
  ),
  example(
    "Request: put a torch on my packing list",
    [["echo torch >> packing.txt", "Changed: packing.txt"]],
    "I added it. `>>` keeps what was there.",
  ),
];
