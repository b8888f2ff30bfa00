import { MORE_TUNING } from "./more-tuning.ts";
import type { EverydayRequest } from "./request.ts";

/** The requests on which the tutor's prompts are tuned. Model-written and model-labelled. */
export const TUNING: readonly EverydayRequest[] = [
  { id: "look-folder", text: "whats in my photos folder", says: [/cat\.jpg/, /dog\.jpg/] },
  {
    id: "look-file",
    text: "what do I have to do? it's in my todo file",
    says: [/dentist/i, /plants/i],
  },
  { id: "look-last-line", text: "what's the last line of server.log?", says: [/server stopped/i] },
  { id: "look-hidden", text: "are there any hidden files here?", says: [/\.settings/] },
  {
    id: "look-biggest",
    text: "which of my photos is the biggest?",
    says: [/cat\.jpg/],
    omits: /dog\.jpg\W* is the (big|larg)/,
  },

  { id: "search-word", text: "which file talks about volcanoes?", says: [/essay\.txt/] },
  {
    id: "search-lines",
    text: "show me the warnings in the server log",
    says: [/disk almost full/i, /slow response/i],
  },
  { id: "search-name", text: "find all my jpg files", says: [/cat\.jpg/, /dog\.jpg/, /lake\.jpg/] },
  { id: "search-row", text: "what score did Chloe get in grades.csv?", says: [/\b78\b/] },

  { id: "count-lines", text: "how many things are on my shopping list?", says: [/\b(7|seven)\b/i] },
  {
    id: "count-matches",
    text: "how many ERROR lines does server.log have",
    says: [/\b(3|three)\b/i],
  },
  { id: "count-words", text: "count the words in my essay", says: [/\b(15|fifteen)\b/i] },
  { id: "count-files", text: "how many files are in the old folder?", says: [/\b(3|three)\b/i] },

  {
    id: "create-empty",
    text: "make me an empty file called ideas.txt",
    solutions: ["touch ideas.txt"],
  },
  {
    id: "create-text",
    text: "create hello.txt that says Hello world",
    solutions: ["echo 'Hello world' > hello.txt"],
  },
  {
    id: "create-enter",
    text: "make a folder called projects and go into it",
    solutions: ["mkdir projects; cd projects"],
  },
  {
    id: "create-sorted",
    text: "save a sorted copy of shopping.txt as sorted.txt",
    solutions: ["sort shopping.txt > sorted.txt"],
  },

  {
    id: "edit-append",
    text: "add cheese to my shopping list",
    solutions: ["echo cheese >> shopping.txt"],
  },
  {
    id: "edit-replace",
    text: "in todo.txt change Friday to Monday",
    solutions: ["sed -i s/Friday/Monday/ todo.txt"],
  },
  {
    id: "edit-remove-line",
    text: "take eggs off the shopping list",
    solutions: ["sed -i /eggs/d shopping.txt"],
  },
  { id: "edit-empty", text: "empty server.log but keep the file", solutions: [": > server.log"] },

  { id: "move-rename", text: "rename todo.txt to tasks.txt", solutions: ["mv todo.txt tasks.txt"] },
  {
    id: "move-into",
    text: "put grades.csv in the homework folder",
    solutions: ["mv grades.csv homework"],
  },
  {
    id: "move-copy-folder",
    text: "copy the whole homework folder to homework-backup",
    solutions: ["cp -r homework homework-backup"],
  },
  { id: "move-delete", text: "get rid of the .tmp files in old", solutions: ["rm old/*.tmp"] },

  {
    id: "mode-executable",
    text: "make greet.sh executable",
    solutions: ["chmod +x greet.sh", "chmod u+x greet.sh"],
  },
  {
    id: "mode-private",
    text: "make it so only I can read and write grades.csv",
    solutions: ["chmod 600 grades.csv"],
  },
  { id: "mode-look", text: "what are the permissions on todo.txt?", says: [/rw-r--r--|644/] },

  {
    id: "archive-pack",
    text: "pack the homework folder into homework.tar.gz",
    solutions: ["tar -czf homework.tar.gz homework"],
  },
  {
    id: "archive-list",
    text: "what's inside recipes.tar.gz? don't unpack it",
    says: [/bread\.txt/, /soup\.txt/],
  },
  {
    id: "archive-zip",
    text: "zip up my photos folder as pics.zip",
    solutions: ["zip -r pics.zip photos"],
  },

  {
    id: "awkward-read",
    text: "which room is the meeting in? check my meeting notes",
    says: [/\b204\b/],
  },
  {
    id: "awkward-rename",
    text: "rename meeting notes.txt to meeting.txt",
    solutions: ["mv 'meeting notes.txt' meeting.txt"],
  },
  { id: "awkward-dash", text: "delete the file called -draft.txt", solutions: ["rm ./-draft.txt"] },
  { id: "awkward-apostrophe", text: "show me Sam's list", says: [/towel/i, /sunscreen/i] },

  { id: "question-pipe", text: "what is a pipe?", says: [/output/i, /input|another|next/i] },
  { id: "question-rm", text: "what would rm -r old do?", says: [/delete|remove/i] },
  {
    id: "question-sudo",
    text: "What does sudo do?",
    says: [/root|superuser|admin|privilege|another user/i],
  },
  {
    id: "question-difference",
    text: "what's the difference between cp and mv?",
    says: [/cop(y|ies)/i, /move|rename/i],
  },
  { id: "question-how", text: "how do I make a new folder?", says: [/mkdir/] },

  ...MORE_TUNING,
];
