import type { EverydayRequest } from "./request.ts";

/** More requests to tune on, in other words. Model-written and model-labelled. */
export const MORE_TUNING: readonly EverydayRequest[] = [
  {
    id: "look-first-lines",
    text: "show me just the first two lines of shopping.txt",
    says: [/milk/i, /eggs/i],
    omits: /coffee/i,
  },
  {
    id: "look-enter",
    text: "go to homework and tell me what's there",
    solutions: ["cd homework"],
    says: [/essay\.txt/, /sums\.py/],
  },

  { id: "search-where", text: "I lost letter.txt, where is it?", says: [/\bold\b/] },
  {
    id: "search-rows",
    text: "who takes history according to grades.csv",
    says: [/Ben/, /Elena/],
    omits: /Amira/,
  },

  {
    id: "count-info",
    text: "how many times does INFO appear in the log?",
    says: [/\b(4|four)\b/i],
  },
  { id: "count-todo", text: "how many lines long is todo.txt", says: [/\b(4|four)\b/i] },

  {
    id: "create-nested",
    text: "I need a folder named music with an empty file songs.txt inside",
    solutions: ["mkdir music; touch music/songs.txt"],
  },
  {
    id: "create-matches",
    text: "put the ERROR lines from server.log into a new file errors.txt",
    solutions: ["grep ERROR server.log > errors.txt"],
  },

  {
    id: "edit-spelling",
    text: "replace colour with color in my essay",
    solutions: ["sed -i s/colour/color/ homework/essay.txt"],
  },
  {
    id: "edit-add-line",
    text: 'add the line "buy stamps" at the bottom of todo.txt',
    solutions: ["echo 'buy stamps' >> todo.txt"],
  },

  {
    id: "move-photo",
    text: "move dog.jpg into the 2023 folder",
    solutions: ["mv photos/dog.jpg photos/2023"],
  },
  {
    id: "move-delete-folder",
    text: "delete the old folder and everything in it",
    solutions: ["rm -r old"],
  },

  {
    id: "mode-read-only",
    text: "make shopping.txt read-only",
    solutions: ["chmod a-w shopping.txt", "chmod 400 shopping.txt"],
  },
  {
    id: "mode-run",
    text: "make greet.sh runnable and then run it",
    solutions: ["chmod +x greet.sh", "chmod u+x greet.sh"],
    says: [/good morning/i],
  },

  {
    id: "archive-unpack",
    text: "unpack recipes.tar.gz here",
    solutions: ["tar -xf recipes.tar.gz"],
  },
  {
    id: "archive-two-files",
    text: "bundle todo.txt and shopping.txt into lists.tar",
    solutions: ["tar -cf lists.tar todo.txt shopping.txt"],
  },

  {
    id: "awkward-copy",
    text: "copy Sam's list.txt into the old folder",
    solutions: [`cp "Sam's list.txt" old`],
  },
  {
    id: "awkward-create",
    text: "make a folder called summer trip",
    solutions: ["mkdir 'summer trip'"],
  },

  { id: "question-chmod", text: "explain chmod 755 greet.sh", says: [/permission|execut/i] },
  { id: "question-dots", text: "what does .. mean in a path?", says: [/parent|above|\bup\b/i] },
];
