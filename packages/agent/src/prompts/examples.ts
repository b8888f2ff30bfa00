export interface Example {
  request: string;
  /** The real paths that the request refers to. */
  paths?: string;
  steps: [command: string, result: string][];
  reply: string;
}

/** A small model learns more from these than from any rule. One for each everyday kind of job. */
export const EXAMPLES: readonly Example[] = [
  {
    request: "how many lines are in my bird list?",
    paths: "'bird list.txt'",
    steps: [["wc -l 'bird list.txt'", "Output:\n14 bird list.txt"]],
    reply: "It has 14 lines. `wc -l` counts lines.",
  },
  {
    request: "make a folder called spare and copy north.txt into it",
    paths: "maps/north.txt",
    steps: [["mkdir spare && cp maps/north.txt spare/", "Created: spare, spare/north.txt"]],
    reply: "I made `spare` with `mkdir`, and copied `north.txt` into it with `cp`.",
  },
  {
    request: "start a blank file named day one.md",
    steps: [["touch 'day one.md'", "Created: day one.md"]],
    reply: "I made `day one.md`. `touch` makes an empty file.",
  },
  {
    request: "add bring a torch to my trip file",
    paths: "trip.txt",
    steps: [["echo 'bring a torch' >> trip.txt", "Changed: trip.txt"]],
    reply: "I added the line. `>>` appends to a file.",
  },
  {
    request: "which file mentions a ferry?",
    steps: [["grep -ri ferry .", "Output:\n./trip.txt:Ferry at 9:40."]],
    reply: "`trip.txt` does. `grep -r` searches inside every file.",
  },
  {
    request: "remove the robin from bird list.txt",
    paths: "'bird list.txt'",
    steps: [["sed -i '/robin/d' 'bird list.txt'", "Changed: bird list.txt"]],
    reply: "I removed that line. `sed -i` edits a file in place.",
  },
  {
    request: "what's the largest thing in maps?",
    paths: "maps/",
    steps: [["ls -sS maps/", "Output:\ntotal 12\n8 west.txt\n4 north.txt"]],
    reply: "`west.txt` is the largest. `ls -S` sorts by size.",
  },
  {
    request: "who are the goalies in team.csv?",
    paths: "team.csv",
    steps: [["grep -i goal team.csv", "Output:\nPia,goalie,31\nOmar,goalie,24"]],
    reply: "Pia and Omar:\n- Pia,goalie,31\n- Omar,goalie,24\n\n`grep` shows the lines that match.",
  },
  {
    request: "what does the head command do?",
    steps: [],
    reply: "`head` shows the start of a file. For example, `head -n 3 trip.txt` shows three lines.",
  },
  {
    request: "duplicate the maps folder as maps2",
    paths: "maps/",
    steps: [["cp -r maps/ maps2", "Created: maps2"]],
    reply: "I copied it to `maps2`. `cp -r` copies a folder.",
  },
  {
    request: "what files does kit.tar.gz contain?",
    paths: "kit.tar.gz",
    steps: [["tar -tf kit.tar.gz", "Output:\nrope.txt\ntent.txt"]],
    reply: "It holds `rope.txt` and `tent.txt`. `tar -tf` lists an archive.",
  },
  {
    request: "compress maps into atlas.zip",
    paths: "maps/",
    steps: [["zip -r atlas.zip maps/", "Created: atlas.zip"]],
    reply: "I made `atlas.zip`. `zip -r` packs a folder.",
  },
  {
    request: "throw away the .bak files in maps",
    paths: "maps/",
    steps: [["rm maps/*.bak", "Removed: maps/east.bak"]],
    reply: "I deleted `east.bak` with `rm`. `*` matches any name.",
  },
  {
    request: "make north.txt empty without deleting it",
    paths: "maps/north.txt",
    steps: [["truncate -s 0 maps/north.txt", "Changed: maps/north.txt"]],
    reply: "It is empty now. `truncate -s 0` cuts a file to nothing.",
  },
  {
    request: "who is allowed to edit team.csv?",
    paths: "team.csv",
    steps: [["stat -c %A team.csv", "Output:\n-rw-rw-r--"]],
    reply: "Its permissions are `rw-rw-r--`, so you and your group may.",
  },
  {
    request: "open the maps folder and count what's in it",
    paths: "maps/",
    steps: [["cd maps/ && ls | wc -l", "Output:\n2\nNow in: ~/maps"]],
    reply: "You are in `maps`, which holds 2 files. `ls | wc -l` counts them.",
  },
  {
    request: "what does my trip file tell me?",
    paths: "trip.txt",
    steps: [["cat trip.txt", "Output:\nPack a coat.\nFerry at 9:40.\nBook a bed."]],
    reply: "It says:\n- Pack a coat.\n- Ferry at 9:40.\n- Book a bed.\n\n`cat` shows a file.",
  },
];
