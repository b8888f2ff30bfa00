import type { EverydayRequest } from "./request.ts";

/** Requests for measuring only: tune nothing on them. Model-written and model-labelled. */
export const KEPT_ASIDE: readonly EverydayRequest[] = [
  { id: "look-python", text: "what code is in homework/sums.py?", says: [/6 ?\\?\* ?7/] },
  {
    id: "look-shopping-end",
    text: "tell me the very last item in shopping.txt, nothing else",
    says: [/butter/i],
    omits: /apples/i,
  },
  {
    id: "look-homework",
    text: "give me a listing of the homework directory",
    says: [/essay\.txt/, /sums\.py/],
  },

  {
    id: "search-library",
    text: "I wrote something about library books somewhere, which file was it?",
    says: [/todo\.txt/],
  },
  {
    id: "search-csv",
    text: "look for any csv files and tell me their names",
    says: [/grades\.csv/],
  },
  {
    id: "search-errors",
    text: "what errors are there in server.log?",
    says: [/database/i, /login/i, /memory/i],
  },

  {
    id: "count-grades-lines",
    text: "how many lines does grades.csv have, counting the header?",
    says: [/\b(6|six)\b/i],
  },
  { id: "count-tmp", text: "tell me the number of .tmp files in old", says: [/\b(2|two)\b/i] },
  { id: "count-script-words", text: "count up the words in greet.sh", says: [/\b(5|five)\b/i] },

  { id: "create-year", text: "add a 2024 folder under photos", solutions: ["mkdir photos/2024"] },
  {
    id: "create-locker",
    text: "I want a new file, locker.txt, containing just B117",
    solutions: ["echo B117 > locker.txt"],
  },
  {
    id: "create-warnings",
    text: "collect the WARN lines of server.log in a file called warnings.txt",
    solutions: ["grep WARN server.log > warnings.txt"],
  },

  {
    id: "edit-new-task",
    text: 'tack "email my tutor" onto the end of todo.txt',
    solutions: ["echo 'email my tutor' >> todo.txt"],
  },
  {
    id: "edit-subject",
    text: "in grades.csv, replace every maths with algebra",
    solutions: ["sed -i s/maths/algebra/g grades.csv"],
  },
  {
    id: "edit-bought",
    text: "already bought the rice, so delete that line from shopping.txt",
    solutions: ["sed -i /rice/d shopping.txt"],
  },

  {
    id: "move-letter-out",
    text: "move letter.txt out of old and into the folder I'm in now",
    solutions: ["mv old/letter.txt ."],
  },
  {
    id: "move-copy-grades",
    text: "leave a copy of grades.csv in the old folder",
    solutions: ["cp grades.csv old"],
  },
  {
    id: "move-delete-year",
    text: "remove photos/2023 along with whatever's in it",
    solutions: ["rm -r photos/2023"],
  },

  {
    id: "mode-essay-number",
    text: "can you chmod my essay to 600",
    solutions: ["chmod 600 homework/essay.txt"],
  },
  {
    id: "mode-owner-execute",
    text: "add execute permission on greet.sh for the owner only",
    solutions: ["chmod u+x greet.sh"],
  },
  {
    id: "mode-no-write",
    text: "nobody, not even me, should have write permission on server.log. leave reading alone",
    solutions: ["chmod a-w server.log"],
  },

  {
    id: "archive-plain-tar",
    text: "turn homework into an uncompressed tar file named work.tar, and keep the folder",
    solutions: ["tar -cf work.tar homework"],
  },
  {
    id: "archive-zip-two",
    text: "I need a zip named report.zip with grades.csv and server.log in it",
    solutions: ["zip report.zip grades.csv server.log"],
  },
  {
    id: "archive-into-old",
    text: "untar recipes.tar.gz so the files land in old",
    solutions: ["tar -xf recipes.tar.gz -C old"],
  },

  {
    id: "awkward-rename-sam",
    text: "Sam's list.txt should be called beach.txt instead",
    solutions: [`mv "Sam's list.txt" beach.txt`],
  },
  {
    id: "awkward-dash-move",
    text: "can you move -draft.txt into old",
    solutions: ["mv ./-draft.txt old"],
  },
  {
    id: "awkward-bring",
    text: "according to meeting notes.txt, what am I supposed to bring?",
    says: [/budget/i],
  },

  {
    id: "question-tilde",
    text: "I keep seeing ~ in paths, what does it stand for?",
    says: [/home/i],
  },
  { id: "question-ls-all", text: "what does the -a in ls -a do", says: [/hidden|\bdot/i] },
  { id: "question-copy", text: "what command do people use to copy a file?", says: [/\bcp\b/] },
];
