/** What the model is told (a string) and how it should answer, in turn. */
type Example = readonly (string | { command: string } | { reply: string })[];

export const EXAMPLES: readonly Example[] = [
  [
    "Directory: ~\nFiles: trip.txt, 'bird list.txt', maps/, maps/north.txt\nRequest: how many lines are in my bird list?",
    { command: "wc -l 'bird list.txt'" },
    "Output:\n14 bird list.txt",
    { reply: "It has 14 lines. `wc -l` counts lines." },
  ],
  [
    "Directory: ~\nFiles: trip.txt, maps/, maps/north.txt\nRequest: make a folder called spare and copy north.txt into it",
    { command: "mkdir spare && cp maps/north.txt spare/" },
    "Created: spare, spare/north.txt",
    { reply: "I made `spare` with `mkdir` and copied `north.txt` into it with `cp`." },
  ],
  [
    "Directory: ~\nFiles: trip.txt\nRequest: what does the touch command do?",
    { reply: "`touch` makes an empty file, or updates the time of a file that exists." },
  ],
  [
    "Directory: ~\nFiles: trip.txt, maps/, maps/north.txt\nRequest: add bring a torch to the end of my trip file",
    { command: "echo 'bring a torch' >> trip.txt" },
    "Changed: trip.txt",
    { reply: "I added the line to `trip.txt`. `>>` appends, and keeps what was there." },
  ],
  [
    "Directory: ~\nFiles: trip.txt, maps/, maps/north.txt\nRequest: which file mentions a ferry?",
    { command: "grep -ril ferry ." },
    "Output:\n./maps/north.txt",
    { reply: "`maps/north.txt` does. `grep -r` searches inside every file." },
  ],
];
