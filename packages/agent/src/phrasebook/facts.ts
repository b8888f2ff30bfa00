/** What a small model tends to get wrong about Unix, after the signs that a question is about it. */
const FACTS: readonly (readonly [RegExp, string])[] = [
  [
    /\btab\b|auto-?complet/i,
    "The Tab key completes the name of a file or command that you have begun to type.",
  ],
  [
    /\barrow|\bhistory\b|(?:last|previous|earlier|old) commands?\b|retyp/i,
    "The up arrow key brings back earlier commands, and `history` lists them.",
  ],
  [
    /\bpwd\b|\b(?:which|what|current|working) (?:directory|folder)\b/i,
    "`pwd` prints the directory that you are in.",
  ],
  [/\bvim?\b/i, "To leave vim, press Esc, then type `:q!` to drop changes or `:wq` to save them."],
  [/\bnano\b/i, "nano is a simple text editor. Ctrl+O saves and Ctrl+X exits."],
  [
    /\bctrl.?c\b|\b(?:stop|cancel|interrupt|stuck|frozen|hangs?|forever)\b/i,
    "Ctrl+C stops (interrupts) the command that is running.",
  ],
  [
    /\b(?:quit|exit|leave|get out of|close)\b.*\b(?:less|man|manual|top)\b/i,
    "Press q to quit `less`, `man` or `top`.",
  ],
  [
    /\bman\b|\bmanual|\b(?:help|instructions|documentation) (?:on|for|with|about)\b/i,
    "`man ls` opens the manual page for a command, and `ls --help` prints a short summary.",
  ],
  [
    /\bclear\b.*\b(?:screen|terminal)|\b(?:screen|terminal)\b.*\b(?:clear|clean|messy|full)/i,
    "`clear`, or Ctrl+L, clears the screen. It deletes nothing.",
  ],
  [/~|\btilde\b|\bsquiggl/i, "`~` stands for your home directory."],
  [
    /(?<![.\w])\.\.(?!\.)|\b(?:two|double) dots|dot dot/i,
    "`..` is the parent directory, one level up.",
  ],
  [
    /(?<!\.)\.\/|(?:^|\s)\.(?:\s|$)|\bsingle dot|dot.slash/i,
    "`.` is the current directory, so `./name` runs the file in this folder.",
  ],
  [
    /\*|\b(?:asterisk|star|wildcard)/i,
    "`*` is a wildcard that matches any characters, so `*.txt` means all names that end in .txt.",
  ],
  [/&&/, "`a && b` runs the second command only if the first succeeds."],
  [
    /(?<!\|)\|(?!\|)|\bpip(?:e|ing)|vertical (?:bar|line)/i,
    "A pipe, `|`, sends the output of one command to the input of the next.",
  ],
  [
    />|\bredirect/i,
    "`>` sends output to a file and overwrites (replaces) what it held. `>>` appends to the end.",
  ],
  [
    /#!|\bshebang/i,
    "`#!/bin/bash`, the shebang, tells the system which interpreter runs the script.",
  ],
  [
    /\bspaces?\b.*\bnames?\b|\b(?:file ?)?names?\b.*\bspaces?\b|\bquotes\b/i,
    "A space separates arguments, so put a name that has one in quotes: `cat 'my notes.txt'`.",
  ],
  [
    /case.sensitive|\bcapital|\b(?:upper|lower).?case|\b(\w+\.\w+) (?:and|or) \1\b/i,
    "Linux names are case-sensitive: `A.txt` and `a.txt` are different files.",
  ],
  [
    /\b(?:recycle|trash|bin|undo|undelete|recover)\b(?!\/)|\bdeleted?\b.*\bback\b/i,
    "`rm` deletes permanently. There is no recycle bin.",
  ],
  [
    /\bhidden\b|\bdot ?files?|with a dot/i,
    "A name that starts with a dot is hidden. `ls -a` shows such files too.",
  ],
  [
    /\babsolute|\brelative/i,
    "An absolute path starts at the root, `/`. A relative path starts from the current directory.",
  ],
  [
    /\brwx|\br,? w\b|\b[4-7][0-7]{2}\b/i,
    "r is read (4), w is write (2) and x is execute (1). The three groups or digits are for the owner, the group and others.",
  ],
  [
    /\bdirectory\b.*\bfolder\b|\bfolder\b.*\bdirectory\b/i,
    "Directory and folder are two words for the same thing.",
  ],
];
const MOST_FACTS = 2;

/** The facts that bear on a question about Unix itself. */
export function factsFor(question: string): string[] {
  return FACTS.filter(([sign]) => sign.test(question))
    .slice(0, MOST_FACTS)
    .map(([, fact]) => fact);
}
