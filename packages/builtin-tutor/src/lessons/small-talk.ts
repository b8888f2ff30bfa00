import { whole } from "../language/words.ts";
import type { Lesson } from "./lesson.ts";

export const ABILITIES = `I can help with everyday work on files, and I explain each command that I use:

- **Look around:** "where am I?", "list the files", "go to docs"
- **Read:** "show notes.txt", "show the last 5 lines of app.log"
- **Search and count:** "which files mention apples?", "count the words in notes.txt"
- **Create and write:** "create a folder called notes and move into it", "add 'milk' to list.txt"
- **Tidy up:** copy, move, rename, delete, sort, set permissions, pack and unpack archives
- **Learn:** "what does ls -l do?", "what is a pipe?", "why did that fail?"`;

const REPLIES: [RegExp, string][] = [
  [
    whole(
      "help(?: me)?|what (?:else )?(?:can|do) (?:you|i) (?:do|ask|say|help).*|what you can do|(?:who|what) are you|how (?:does this|do you) work|(?:where|how) (?:do|should) i (?:start|begin)|get started",
    ),
    ABILITIES,
  ],
  [
    whole("undo(?: .*)?|(?:take|put|bring|change) (?:it|that) back|revert(?: .*)?"),
    "The shell has no undo, but this lab does: **Undo** puts the files back as they were before my last change.",
  ],
  [whole("no|nope|never ?mind|cancel|stop|forget it"), "All right. Nothing has changed."],
  [whole("(?:good)?bye|see you.*"), "Goodbye. Your files will be here when you come back."],
  [whole("good (?:morning|afternoon|evening)|how are you"), `Hello! ${ABILITIES}`],
  [whole("(?:thanks|thank you|cheers)\\b.*"), "You are welcome."],
];

export function smallTalk(clause: string): Lesson | undefined {
  const text = REPLIES.find(([wording]) => wording.test(clause))?.[1];
  return text ? { text } : undefined;
}
