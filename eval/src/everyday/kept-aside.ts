import type { EverydayRequest } from "./request.ts";

/** Requests for measuring only: tune nothing on them. Model-written and model-labelled. */
export const KEPT_ASIDE: readonly EverydayRequest[] = [
  {
    id: "look-old",
    text: "what have I got in the old folder?",
    says: [/a\.tmp/, /b\.tmp/, /letter\.txt/],
  },
  { id: "look-script", text: "let me see what's written in greet.sh", says: [/good morning/i] },
  {
    id: "look-log-start",
    text: "how does server.log start? just the first line",
    says: [/server started/i],
    omits: /server stopped/i,
  },

  { id: "search-budget", text: "is the word budget in any of my files?", says: [/meeting notes/] },
  { id: "search-python", text: "do I have any python files", says: [/sums\.py/] },
  {
    id: "search-login",
    text: "find the line about the failed login in server.log",
    says: [/guest/],
  },

  { id: "count-warnings", text: "count the WARN lines in the server log", says: [/\b(2|two)\b/i] },
  { id: "count-homework", text: "how many files do I have in homework", says: [/\b(2|two)\b/i] },
  { id: "count-todo-words", text: "how many words are in todo.txt?", says: [/\b(13|thirteen)\b/i] },

  {
    id: "create-inside",
    text: "create a folder drafts inside homework",
    solutions: ["mkdir homework/drafts"],
  },
  {
    id: "create-note",
    text: "start a file called motto.txt with the text never give up",
    solutions: ["echo 'never give up' > motto.txt"],
  },
  {
    id: "create-joined",
    text: "combine todo.txt and shopping.txt into one file, all.txt",
    solutions: ["cat todo.txt shopping.txt > all.txt"],
  },

  {
    id: "edit-add-item",
    text: "I also need tomatoes, add them to shopping.txt",
    solutions: ["echo tomatoes >> shopping.txt"],
  },
  {
    id: "edit-swap-item",
    text: "change coffee to tea in my shopping list",
    solutions: ["sed -i s/coffee/tea/ shopping.txt"],
  },
  {
    id: "edit-drop-task",
    text: "remove the line about the dentist from todo.txt",
    solutions: ["sed -i /dentist/d todo.txt"],
  },

  {
    id: "move-backup",
    text: "back up shopping.txt as shopping.bak",
    solutions: ["cp shopping.txt shopping.bak"],
  },
  {
    id: "move-rename-photo",
    text: "rename cat.jpg to kitten.jpg",
    solutions: ["mv photos/cat.jpg photos/kitten.jpg"],
  },
  {
    id: "move-new-folder",
    text: "make a folder named scripts and put greet.sh in it",
    solutions: ["mkdir scripts; mv greet.sh scripts"],
  },

  {
    id: "mode-number",
    text: "set the permissions of todo.txt to 640",
    solutions: ["chmod 640 todo.txt"],
  },
  {
    id: "mode-group",
    text: "let my group write to grades.csv",
    solutions: ["chmod g+w grades.csv"],
  },
  {
    id: "mode-python",
    text: "give sums.py execute permission",
    solutions: ["chmod +x homework/sums.py", "chmod u+x homework/sums.py"],
  },

  { id: "archive-gzip", text: "gzip server.log", solutions: ["gzip server.log"] },
  {
    id: "archive-old",
    text: "make a tar.gz of the old folder and call it old.tar.gz",
    solutions: ["tar -czf old.tar.gz old"],
  },
  {
    id: "archive-into",
    text: "extract recipes.tar.gz into the homework folder",
    solutions: ["tar -xf recipes.tar.gz -C homework"],
  },

  {
    id: "awkward-move",
    text: "move meeting notes.txt to the homework folder",
    solutions: ["mv 'meeting notes.txt' homework"],
  },
  { id: "awkward-count", text: "how many lines are in Sam's list.txt", says: [/\b(2|two)\b/i] },
  {
    id: "awkward-dash-rename",
    text: "rename -draft.txt to draft.txt",
    solutions: ["mv ./-draft.txt draft.txt"],
  },

  { id: "question-grep", text: "what is grep for?", says: [/search|match|find/i] },
  {
    id: "question-redirect",
    text: "whats the difference between > and >>",
    says: [/overwrit|replac/i, /append|add/i],
  },
  { id: "question-rename", text: "how would I rename a file?", says: [/\bmv\b/] },
];
