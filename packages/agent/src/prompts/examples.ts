import type { Pattern } from "./rules.ts";

export interface Example {
  like?: Pattern;
  request: string;
  /** The real paths that the request refers to. */
  paths?: string;
  steps: [command: string, result: string][];
  reply: string;
}

/** A small model learns more from examples than from any rule. */
export const EXAMPLES: readonly Example[] = [
  {
    like: { request: "count the lines in diary.txt", command: "wc -l diary.txt" },
    request: "how many lines are in my bird list?",
    paths: "'bird list.txt'",
    steps: [["wc -l 'bird list.txt'", "Output:\n14 bird list.txt"]],
    reply: "It has 14 lines. `wc -l` counts lines.",
  },
  {
    like: {
      request: "make a folder called cellar, then copy diary.txt into it",
      command: "mkdir cellar && cp diary.txt cellar/",
    },
    request: "I need a folder named spare with a copy of north.txt in it",
    paths: "maps/north.txt",
    steps: [["mkdir spare && cp maps/north.txt spare/", "Created: spare, spare/north.txt"]],
    reply: "I made `spare` with `mkdir`, and copied `north.txt` into it with `cp`.",
  },
  {
    request: "what does the head command do?",
    steps: [],
    reply: "`head` shows the start of a file. For example, `head -n 3 trip.txt` shows three lines.",
  },
  {
    like: { request: "search all my files for otter", command: "grep -ri otter ." },
    request: "which file mentions a ferry?",
    steps: [["grep -ri ferry .", "Output:\n./trip.txt:Ferry at 9:40."]],
    reply: "`trip.txt` does: `Ferry at 9:40.` `grep -r` searches inside every file.",
  },
  {
    request: "who is the oldest in team.csv?",
    paths: "team.csv",
    steps: [["cat team.csv", "Output:\nname,role,age\nLu,wing,19\nPia,goalie,31\nOmar,goalie,24"]],
    reply: "Pia, who is 31. I read the file with `cat`.",
  },
  {
    like: { request: "take otter off diary.txt", command: "sed -i '/otter/d' diary.txt" },
    request: "I have packed the socks, so cross them off my packing list",
    paths: "packing.txt",
    steps: [["sed -i '/socks/d' packing.txt", "Changed: packing.txt"]],
    reply: "I removed that line. `sed -i` edits a file in place.",
  },
  {
    like: { request: "show the otter lines in diary.txt", command: "grep -i otter diary.txt" },
    request: "show me the late trains in rail.log",
    paths: "rail.log",
    steps: [
      [
        "grep -i late rail.log",
        "Output:\n07:15 LATE Leeds, by ten minutes\n08:40 LATE York, no driver",
      ],
    ],
    reply:
      "They are:\n- 07:15 LATE Leeds, by ten minutes\n- 08:40 LATE York, no driver\n\n`grep` shows the lines that match.",
  },
  {
    request: "put a torch on my packing list",
    paths: "packing.txt",
    steps: [["echo 'torch' >> packing.txt", "Changed: packing.txt"]],
    reply: "I added `torch`. `>>` keeps what was there, and `>` would not.",
  },
  {
    like: { request: "show the permissions of diary.txt", command: "stat -c %A diary.txt" },
    request: "what permissions does team.csv have?",
    paths: "team.csv",
    steps: [["stat -c %A team.csv", "Output:\n-rw-rw-r--"]],
    reply:
      "Its permissions are `-rw-rw-r--`. The three groups are the owner, the group and others.",
  },
  {
    like: { request: "go into garden, then list the files", command: "cd garden && ls" },
    request: "open the maps folder and tell me what's in it",
    paths: "maps/",
    steps: [["cd maps/ && ls", "Output:\ncity.pdf\nnorth.txt\nold\nNow in: ~/maps"]],
    reply: "You are in `maps`. It holds:\n- city.pdf\n- north.txt\n- old\n\n`ls` lists a folder.",
  },
  {
    like: {
      request: "add otter to diary.txt, then run clock.sh",
      command: "echo 'otter' >> diary.txt && bash clock.sh",
    },
    request: "put Oslo in stops.txt and then run next.sh",
    paths: "stops.txt next.sh",
    steps: [
      [
        "echo 'Oslo' >> stops.txt && bash next.sh",
        "Output:\nAll aboard for Oslo\nChanged: stops.txt",
      ],
    ],
    reply: "It printed:\n- All aboard for Oslo\n\n`>>` added the line, and `bash` ran the script.",
  },
  {
    like: { request: "find all my png files", command: "find . -name '*.png'" },
    request: "where are my pdf files?",
    steps: [["find . -name '*.pdf'", "Output:\n./visa.pdf\n./maps/city.pdf"]],
    reply: "They are:\n- visa.pdf\n- maps/city.pdf\n\n`find` looks in every folder.",
  },
  {
    like: { request: "show me diary.txt", command: "cat diary.txt" },
    request: "what does my trip file tell me?",
    paths: "trip.txt",
    steps: [
      ["cat trip.txt", "Output:\nPack a coat.\nFerry at 9:40.\nBook a bed.\nGet cash.\nLock up."],
    ],
    reply:
      "It says:\n- Pack a coat.\n- Ferry at 9:40.\n- Book a bed.\n- Get cash.\n- Lock up.\n\n`cat` shows a file.",
  },
];
