import { type Files, MANIFEST, SETUP, SOLUTION } from "../files/files.ts";

const STARTER: Record<string, string> = {
  [MANIFEST]: `---
title: Count the sightings
skills: [grep]
variables:
  bird: [heron, plover, swift, wren]
keys: [total]
hints:
  - You need only the lines that name your bird.
  - One option of \`grep\` counts the matching lines in place of printing them.
  - "To count the lines of \`menu.txt\` that mention soup: \`grep -c soup menu.txt\`."
checks:
  - name: The count is right
    answer: { equals: "{{total}}" }
    feedback: Count only the lines that name a {{bird}}.
  - name: The log is intact
    unchanged: sightings.txt
---

The bird club notes each sighting on a line of \`sightings.txt\`.

How many times was a **{{bird}}** seen? Hand in the number with \`lab submit NUMBER\`.
`,
  [SETUP]: `# Runs in a container of its own. The student gets the files that it leaves, and nothing else.
number total 20 90
key total "$total"
{
  for ((i = 0; i < total; i++)); do echo "$bird"; done
  for ((i = 0; i < 100; i++)); do pick other crow gull robin; echo "$other"; done
} | shuffle >sightings.txt
`,
  [SOLUTION]: `lab submit "$(grep -c "$bird" sightings.txt)"\n`,
  "wrong/every-line.sh": `lab submit "$(wc -l <sightings.txt)"\n`,
};

/** A small exercise that verifies as it stands, for an author to change. */
export function starterFiles(): Files {
  return new Map(Object.entries(STARTER).map(([path, text]) => [path, Buffer.from(text)]));
}
