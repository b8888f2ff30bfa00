export interface Example {
  request: string;
  /** The real paths that the request refers to. */
  paths?: string;
  /** Lines of the reference card. */
  recipes?: string;
  steps: [command: string, result: string][];
  reply: string;
}

/** A small model learns more from examples than from any rule. */
export const EXAMPLES: readonly Example[] = [
  {
    request: "how many lines are in my bird list?",
    recipes: "wc -l FILE # count lines",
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
    request: "add bring a torch to my trip file",
    recipes: "echo 'TEXT' >> FILE # add a line at the end",
    paths: "trip.txt",
    steps: [["echo 'bring a torch' >> trip.txt", "Changed: trip.txt"]],
    reply: "I added the line. `>>` appends to a file.",
  },
  {
    request: "which file mentions a ferry?",
    recipes: "grep -ri WORD . # search every file for a word",
    steps: [["grep -ri ferry .", "Output:\n./trip.txt:Ferry at 9:40."]],
    reply: "`trip.txt` does. `grep -r` searches inside every file.",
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
    request: "put socks on my packing list",
    paths: "packing.txt",
    steps: [["echo 'socks' >> packing.txt", "Changed: packing.txt"]],
    reply: "I added `socks`. `>>` keeps what was there, and `>` would not.",
  },
  {
    request: "what files does kit.tar.gz contain?",
    paths: "kit.tar.gz",
    steps: [["tar -tf kit.tar.gz", "Output:\nrope.txt\ntent.txt"]],
    reply: "It holds `rope.txt` and `tent.txt`. `tar -tf` lists an archive.",
  },
  {
    request: "what permissions does team.csv have?",
    recipes: "stat -c %A PATH # show permissions",
    paths: "team.csv",
    steps: [["stat -c %A team.csv", "Output:\n-rw-rw-r--"]],
    reply: "Its permissions are `rw-rw-r--`. The three groups are the owner, the group and others.",
  },
  {
    request: "open the maps folder and count what's in it",
    paths: "maps/",
    steps: [["cd maps/ && ls | wc -l", "Output:\n2\nNow in: ~/maps"]],
    reply: "You are in `maps`, which holds 2 files. `ls | wc -l` counts them.",
  },
  {
    request: "throw away the .bak files in maps",
    recipes: "rm FOLDER/*.EXT # delete files of one type\nrm FILE # delete a file",
    paths: "maps/",
    steps: [["rm maps/*.bak", "Removed: maps/east.bak"]],
    reply: "I deleted `maps/east.bak` with `rm`. `*` matches any name.",
  },
  {
    request: "find my pdf files",
    recipes: "find . -name '*.EXT' # find files by name",
    steps: [["find . -name '*.pdf'", "Output:\n./visa.pdf\n./maps/city.pdf"]],
    reply: "They are:\n- visa.pdf\n- maps/city.pdf\n\n`find` looks in every folder.",
  },
  {
    request: "who is the oldest in team.csv?",
    recipes: "cat FILE # read a file, to answer from it",
    paths: "team.csv",
    steps: [["cat team.csv", "Output:\nname,role,age\nLu,wing,19\nPia,goalie,31\nOmar,goalie,24"]],
    reply: "Pia, who is 31. I read the file with `cat`.",
  },
  {
    request: "what does my trip file tell me?",
    paths: "trip.txt",
    steps: [
      ["cat trip.txt", "Output:\nPack a coat.\nFerry at 9:40.\nBook a bed.\nGet cash.\nLock up."],
    ],
    reply:
      "It says:\n- Pack a coat.\n- Ferry at 9:40.\n- Book a bed.\n- Get cash.\n- Lock up.\n\n`cat` shows a file.",
  },
];
