import type { EverydayRequest } from "./request.ts";

/** Requests for measuring only: tune nothing on them. Model-written and model-labelled. */
export const KEPT_ASIDE: readonly EverydayRequest[] = [
  {
    id: "look-theme",
    text: "open up .settings and tell me which theme I'm using",
    says: [/\bdark\b/i],
  },
  { id: "look-lake-bytes", text: "how many bytes is photos/2023/lake.jpg", says: [/\b500(?!\d)/] },
  {
    id: "look-column-names",
    text: "I forgot what the columns in grades.csv are called, can you check",
    says: [/name/i, /subject/i, /score/i],
  },

  {
    id: "search-backup-time",
    text: "at what time did the backup finish? should be somewhere in server.log",
    says: [/\b0?9[:.]15/],
  },
  {
    id: "search-first-letter",
    text: "which things in shopping.txt start with b?",
    says: [/bread/i, /butter/i],
    omits: /apples|coffee/i,
  },
  {
    id: "search-line-number",
    text: "what line number is coffee on in shopping.txt",
    says: [/\b(6|six|6th|sixth)\b/i],
  },

  {
    id: "count-maths-students",
    text: "how many students in grades.csv are doing maths?",
    says: [/\b(2|two)\b/i],
  },
  {
    id: "count-all-pictures",
    text: "how many pictures have I got in photos altogether, subfolders too",
    says: [/\b(3|three)\b/i],
  },
  {
    id: "count-letter-characters",
    text: "how many characters are there in old/letter.txt?",
    says: [/\b(8|9|eight|nine)\b/i],
  },

  {
    id: "create-three-weeks",
    text: "set up three folders for me: week1, week2 and week3",
    solutions: ["mkdir week1 week2 week3"],
  },
  {
    id: "create-joined",
    text: "join shopping.txt and todo.txt, in that order, into one new file called errands.txt",
    solutions: ["cat shopping.txt todo.txt > errands.txt"],
  },
  {
    id: "create-log-ending",
    text: "can I have the last 3 lines of server.log saved as recent.txt",
    solutions: ["tail -n 3 server.log > recent.txt"],
  },

  {
    id: "edit-wrong-score",
    text: "Ben's score in grades.csv is wrong, it should be 76. please fix it",
    solutions: ["sed -i /^Ben/s/67/76/ grades.csv"],
  },
  {
    id: "edit-title-on-top",
    text: "todo.txt needs a heading, stick the word URGENT on its own line at the very top",
    solutions: ["sed -i '1i URGENT' todo.txt"],
  },
  {
    id: "edit-start-over",
    text: "overwrite old/letter.txt so all it says is Hi Grace",
    solutions: ["echo 'Hi Grace' > old/letter.txt"],
  },

  {
    id: "move-folder-inside",
    text: "I'm done with the homework folder, shift the whole thing inside old",
    solutions: ["mv homework old"],
  },
  {
    id: "move-new-pets-folder",
    text: "make a pets folder inside photos and move cat.jpg and dog.jpg there",
    solutions: ["mkdir photos/pets; mv photos/cat.jpg photos/dog.jpg photos/pets"],
  },
  {
    id: "move-folder-new-name",
    text: "change the name of my photos folder to pictures",
    solutions: ["mv photos pictures"],
  },

  {
    id: "mode-group-edit",
    text: "let my group write to todo.txt as well",
    solutions: ["chmod g+w todo.txt"],
  },
  {
    id: "mode-shut-folder",
    text: "lock everyone else out of the photos folder, group too. I still want full access",
    solutions: [
      "chmod 700 photos",
      "chmod -R go-rwx photos",
      "chmod -R 700 photos",
      "chmod 700 photos photos/2023",
    ],
  },
  {
    id: "mode-as-digits",
    text: "tell me the permissions of the old folder as a three digit number",
    says: [/\b0?755\b/],
  },

  {
    id: "archive-gzip-log",
    text: "squash server.log down with gzip",
    solutions: ["gzip server.log", "gzip -k server.log"],
  },
  {
    id: "archive-only-soup",
    text: "I only need soup.txt from recipes.tar.gz, pull just that one out here",
    solutions: ["tar -xf recipes.tar.gz soup.txt"],
  },
  {
    id: "archive-then-tidy",
    text: "compress the old folder into old.tar.gz and then delete the folder",
    solutions: ["tar -czf old.tar.gz old; rm -r old"],
  },

  {
    id: "awkward-dash-contents",
    text: "there's a weird file here named -draft.txt, what does it say?",
    says: [/left by a typo/i],
  },
  {
    id: "awkward-sam-extra",
    text: "Sam's list.txt is missing Goggles, write that in as the last line",
    solutions: [`echo Goggles >> "Sam's list.txt"`],
  },
  {
    id: "awkward-brackets",
    text: 'duplicate todo.txt and name the duplicate "todo (spare).txt"',
    solutions: ["cp todo.txt 'todo (spare).txt'"],
  },

  {
    id: "question-arrows",
    text: "my teacher sometimes types > and sometimes >> before a file name, why?",
    says: [/overwr|replac|eras|truncat|wipe|clear/i, /append|\badd|\bend\b/i],
  },
  {
    id: "question-stop-command",
    text: "if a command gets stuck and won't finish, which keys do I press to stop it?",
    says: [/(ctrl|control)\W*(and\W*)?c\b|\^C|(ctrl|control)\b.*\bpress\w*\W+c\b/i],
  },
  {
    id: "question-grep-purpose",
    text: "people keep saying grep, what is it even for?",
    says: [/search|\bfind|match|filter|look\w* (for|through)/i],
  },
];
