import { memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtinTutor } from "./index.ts";

const files = memoryFiles(WORKSPACE, {
  "notes.txt": "",
  "app.log": "",
  "old.log": "",
  "run.sh": "",
  "data.csv": "2,b\n1,a\n",
  "copy.txt": "",
  "salt and pepper.txt": "",
  "shopping_list.txt": "eggs\n",
  "-v.md": "",
  "site.tar.gz": "",
  "docs/plan.md": "",
  "docs/todo.txt": "",
  "archive/todo.txt": "",
  "My Photos/": "",
});

/** The commands that a request leads to, if each of them is only shown, and the reply. */
async function plan(request) {
  const sandbox = { files, run: async () => ({ exitCode: 1, output: "" }) };
  const situation = {
    request,
    mode: "show",
    cwd: WORKSPACE,
    pastTurns: [],
    recentCommands: [],
    rounds: [],
    sandbox,
  };
  const commands = [];
  for (;;) {
    const proposal = await builtinTutor.next(situation);
    if (proposal.kind === "reply") return { commands, ...proposal };
    const [call] = proposal.calls;
    commands.push(call.arguments.command ?? call.name);
    situation.rounds.push({
      proposal,
      steps: [{ status: "suggested", command: commands.at(-1) }],
      advice: [],
    });
  }
}

const WORDINGS = {
  pwd: [
    "where am I?",
    "Hi! Could you please tell me where I am?",
    "what folder is this",
    "which directory am I in right now?",
    "what's my current directory",
    "print the working directory",
    "I'm lost. Where are we?",
    "show me the full path of this folder",
    "tell me which folder I'm in",
    "whats my location",
  ],
  ls: [
    "list the files",
    "what's in here?",
    "What files do I have?",
    "show me my files please",
    "what is in this folder",
    "can I see everything in the current directory",
    "give me a list of the files",
    "show me what's here",
    "list everything",
    "what files are in this directory?",
    "list all files and folders",
    "look around",
    "show me what files I have",
    "show the contents of this folder",
    "which files are here",
    "list files",
    "what have I got here?",
    "are there any files here?",
  ],
  "ls -a": [
    "show hidden files",
    "list all files including hidden ones",
    "are there any hidden files?",
    "show me everything, even the hidden files",
  ],
  "ls -l": [
    "list the files with details",
    "show a detailed list of files",
    "list files with their sizes",
  ],
  "ls docs": [
    "what's in docs?",
    "list the docs folder",
    "show me what is inside the folder called docs",
    "what files are in docs",
    "look inside docs",
    "what files does docs have?",
    "is docs empty?",
    "what does the docs directory contain?",
    "list the files in Docs",
  ],
  "ls 'My Photos'": ["what's in my photos", 'list "My Photos"'],
  "ls *.log": ["list the .log files", "show all log files", "which files end in .log?"],
  "find . -mindepth 1 -maxdepth 1 -type d": ["list only the folders", "what folders are here?"],
  "cd docs": [
    "go to docs",
    "take me to the docs folder",
    "cd into docs",
    "switch to the docs directory",
    "I'd like to move into docs",
    "open the docs folder",
    "enter docs",
    "change directory to docs",
    "let's head over to docs/",
    "navigate to folder docs",
  ],
  "cd archive": ["go into the archive folder", "go to archive"],
  "cd 'My Photos'": ["go into My Photos"],
  "cd docs; cd ..": [
    "go to docs, then go back up",
    "go to docs and then go up one level",
    "go into docs and come back",
    "enter docs and then leave this folder",
    "go to docs then go to the parent directory",
    "go to docs. Now go home.",
  ],
  "mkdir notes; cd notes": [
    "create a folder called notes and move into it",
    "Make a new directory named notes, then go inside it.",
    "please make a notes folder and cd into it",
    "I need a folder called notes and then take me there",
    "mkdir notes and go there",
    "new folder notes, then enter it",
    "create a directory and call it notes, then switch to it",
    "make a folder 'notes' and go inside",
  ],
  "mkdir a b c": ["make three folders: a, b and c", "create folders called a, b, and c"],
  "mkdir src build": ["create the directories src and build"],
  "mkdir backup": ["make a backup folder", "would you mind creating a folder called backup?"],
  "mkdir 'tax papers'": ['create a folder called "tax papers"'],
  "mkdir -p a/b/c": ["create the folder a/b/c"],
  "mkdir docs/img": [
    "make a folder called img inside docs",
    "in docs, create a subfolder named img",
    "create a folder in docs called img",
  ],
  "touch a.txt": [
    "create an empty file called a.txt",
    "make a.txt",
    "I want a new file named a.txt",
    "create a text file a.txt here",
  ],
  "mkdir web; touch web/index.html": [
    "create a folder web and put a file called index.html in it",
    "make a folder called web and create index.html inside it",
  ],
  "mkdir web && touch web/index.html": ["create a folder called web with a file index.html in it"],
  "echo 'hello world' > a.txt": [
    "write hello world to a.txt",
    "put 'hello world' in a.txt",
    'create a file called a.txt containing "hello world"',
    "make a file a.txt that says hello world",
    "save the text hello world as a.txt",
    "create a.txt with the text “hello world” in it",
    "write to a.txt: hello world",
    "write the words hello world into a new file called a.txt",
  ],
  "touch a.txt; echo hi > a.txt; cat a.txt": ["create a.txt, write hi in it and show it to me"],
  "echo 'stop, then delete notes.txt' > a.txt": ['write "stop, then delete notes.txt" to a.txt'],
  "echo 'it'\\''s $(late)' > a.txt": [`write "it's $(late)" to a.txt`],
  "echo 'go to bed' >> notes.txt": [
    "add go to bed to notes.txt",
    "append the line 'go to bed' to the end of notes.txt",
    "add a line saying go to bed to my notes",
    "put go to bed at the end of notes.txt",
  ],
  "echo milk >> shopping_list.txt": ["add milk to my shopping list"],
  "cat notes.txt": [
    "show me notes.txt",
    "what does notes.txt say?",
    "what's in notes.txt",
    "read my notes",
    "print out what is in notes.txt",
    "type out the text in notes.txt",
    "print the contents of the file notes.txt",
    "open notes.txt",
    "let me see what's inside notes.txt",
    "cat notes.txt",
    "display NOTES.TXT",
  ],
  "cat docs/plan.md": ["show plan.md", "read plan.md in docs", "what is in the plan file?"],
  "cat docs/todo.txt": ["show todo.txt from the docs folder"],
  "cat 'salt and pepper.txt'": ["show salt and pepper.txt", 'read "salt and pepper.txt"'],
  "cat ./-v.md": ["show me the file -v.md", "cat -v.md"],
  "cat copy.txt": ["show copy.txt"],
  "cat /etc/passwd": ["show me /etc/passwd"],
  "head -n 3 app.log": [
    "show the first 3 lines of app.log",
    "what are the top three lines in app.log?",
  ],
  "tail -n 1 app.log": ["what's the last line of app.log", "last line of app.log"],
  "sed -n 2p app.log": ["show line 2 of app.log", "what is the second line of app.log?"],
  "cut -d ',' -f 2 data.csv": ["show the second column of data.csv"],
  "grep ERROR app.log": [
    "search for ERROR in app.log",

    "show me the lines in app.log that contain ERROR",
    "search app.log for 'ERROR'",

    "which lines of app.log have ERROR in them",
    "look for ERROR inside app.log",
    "find lines containing ERROR in app.log",
  ],
  "grep -i error app.log": ["search for error in app.log, ignoring case"],
  "grep -r TODO .": [
    "search for TODO",
    "find TODO in my files",

    "where does TODO appear?",
  ],
  "grep -ril banana .": ["what file has banana in it", "do any of my files contain banana?"],
  "grep -c ERROR app.log": [
    "how many lines in app.log contain ERROR?",
    "count the lines with ERROR in app.log",
    "how many ERROR lines are in app.log",
  ],
  "grep -iwo cat notes.txt | wc -l": ["how many times does the word cat appear in notes.txt?"],
  "find . -type f -name '*.md'": [
    "find all the markdown files",
    "find all .md files",
    "search for files ending in .md",
    "where are my .md files?",
  ],
  "find . -name plan.md": [
    "where is plan.md?",
    "find plan.md anywhere under the home directory",
    "find the file called plan.md",
    "find plan.md",
    "is there a file named plan.md?",
  ],
  "wc -l notes.txt": [
    "how many lines are in notes.txt?",
    "count the lines in notes.txt",
    "how many lines does notes.txt have",
    "tell me how many lines notes.txt has",
    "what's the line count of notes.txt",
    "how long is notes.txt?",
  ],
  "wc -w notes.txt": [
    "count the words in notes.txt",
    "how many words are there in my notes?",
    "number of words in notes.txt",
  ],
  "find docs -maxdepth 1 -type f -not -name '.*' | wc -l": [
    "how many files are in docs?",
    "count the files in the docs folder",
    "how many files does docs have",
  ],
  "find . -maxdepth 1 -type f -name '*.log' | wc -l": [
    "how many .log files are there?",
    "how many log files do I have",
  ],
  "sort notes.txt": [
    "sort notes.txt",
    "sort the lines of notes.txt alphabetically",
    "show notes.txt in alphabetical order",
  ],
  "sort -n -r data.csv": ["sort data.csv numerically in reverse order"],
  "sort notes.txt > s.txt": ["sort notes.txt into s.txt"],
  "sort notes.txt; sort notes.txt > s.txt": [
    "sort notes.txt and save the result to s.txt",
    "sort notes.txt and save it as s.txt",
  ],
  "ls > all.txt": ["save a list of the files to all.txt"],
  "head -n 2 app.log > top.txt": ["put the first two lines of app.log in top.txt"],
  "cp notes.txt b.txt": [
    "copy notes.txt to b.txt",
    "make a copy of notes.txt called b.txt",
    "duplicate notes.txt as b.txt",
    "make a copy of notes.txt and name it b.txt",
    "copy the file notes.txt into a new file called b.txt",
  ],
  "cp notes.txt docs/": ["copy notes.txt into docs", "put a copy of notes.txt in the docs folder"],
  "cp -r docs docs2": ["copy the docs folder to docs2"],
  "cp notes.txt notes.txt.bak": ["back up notes.txt", "make a backup of notes.txt"],
  "cp docs/todo.txt .": ["copy docs/todo.txt here"],
  "mv notes.txt docs/": [
    "move notes.txt to docs",
    "put notes.txt in the docs folder",
    "move the file notes.txt into docs/",
  ],
  "mv docs/todo.txt 'My Photos'/": ["move todo.txt from docs to My Photos"],
  "mv docs/plan.md .": ["move plan.md out of docs"],
  "mv *.log archive/": [
    "move all the .log files into archive",
    "move every log file to the archive folder",
  ],
  "mv app.log old.log docs/": ["move app.log and old.log to docs"],
  "mkdir logs; mv app.log logs/": [
    "make a folder called logs and move app.log into it",
    "create a logs directory, then put app.log there",
  ],
  "mkdir -p logs && mv app.log logs/": ["move app.log into a new folder called logs"],
  "mv notes.txt b.txt": [
    "rename notes.txt to b.txt",
    "change the name of notes.txt to b.txt",
    "move notes.txt to b.txt",
    "rename the file notes.txt as b.txt",
  ],
  "mv docs/plan.md docs/idea.md": ["rename docs/plan.md to idea.md"],
  "mv docs papers": ["rename the docs folder to papers"],
  "cp notes.txt b.txt; rm notes.txt": ["copy notes.txt to b.txt and then delete the original"],
  "rm old.log": [
    "delete old.log",
    "get rid of the file old.log",
    "please remove old.log",
    "I don't need old.log anymore",
    "throw old.log away",
    "There is a file called old.log. Delete it.",
  ],
  "rm ./-v.md": ["delete the file called -v.md"],
  "rm 'salt and pepper.txt'": ["remove salt and pepper.txt"],
  "rm *.log": ["delete all the log files", "remove *.log"],
  "rm old.log; ls": ["delete all .log files except app.log and list what is here"],
  "rm -r docs": ["delete the docs folder and everything in it", "remove docs"],
  "rmdir 'My Photos'": ["delete the empty folder My Photos"],
  "sed -i 's/\\bcat\\b/dog/g' notes.txt": [
    "replace cat with dog in notes.txt",
    "in notes.txt, change every 'cat' to 'dog'",
  ],
  "chmod +x run.sh": [
    "make run.sh executable",
    "give run.sh execute permission",

    "add execute permission to run.sh",
  ],
  "chmod go-rwx notes.txt": [
    "make notes.txt private",
    "make notes.txt readable only by me",

    "make it so only I can read notes.txt",
  ],
  "chmod a-w notes.txt": ["make notes.txt read-only", "remove write permission from notes.txt"],
  "ls -l run.sh": ["what are the permissions of run.sh?", "is run.sh executable?"],
  "tar -czf docs.tar.gz docs": [
    "compress the docs folder",
    "make an archive of docs called docs.tar.gz",
    "pack docs into docs.tar.gz",
    "create a tar.gz archive of docs",
  ],
  "zip -r docs.zip docs": [
    "zip up docs",
    "put docs in a zip file",
    "zip the docs folder into docs.zip",
  ],
  "tar -xvf site.tar.gz": ["extract site.tar.gz"],
  "tar -tf site.tar.gz": ["what's in site.tar.gz?", "list the contents of site.tar.gz"],
  "diff app.log old.log": [
    "compare app.log and old.log",
    "what's the difference between app.log and old.log?",
  ],
  "wc -c app.log": ["how big is app.log?"],
  "grep -ic error app.log": ["how many errors are in app.log?"],
  "grep -i warn app.log": ["show me the warnings in the app log"],
  "grep -r 'a b' .": ['search my files for "a b"'],
  "wc -lw notes.txt": ["count the lines and words in notes.txt"],
  "sort notes.txt; sort notes.txt | head -n 3": ["sort notes.txt and show me the first 3"],
  "mkdir tmp": ["creat a fodler called tmp"],
  "mv notes.txt 'final notes.txt'": ["rename notes.txt to final notes.txt"],
  "mv app.log docs/; mv old.log archive/": ["move app.log to docs and old.log to archive"],
  "mv app.log docs/; cd docs": ["move app.log into docs, then go there"],
  "mkdir -p a/b; cd docs; cd ../archive": ["make the folder a/b, go to docs, then into archive"],
  "rm app.log": ["delete app.log because I don't need it"],
  "sort notes.txt > sorted.txt": ["save a sorted copy of notes.txt as sorted.txt"],
  "sed -i '/^eggs$/d' shopping_list.txt": [
    "take eggs off the shopping list",
    "remove eggs from shopping_list.txt",
  ],
  "chmod u+rw,go-rwx data.csv": ["make it so only I can read and write data.csv"],
  "echo hi > h.txt": [
    'create a file containing "hi" called h.txt',
    "write a note saying hi to h.txt",
  ],
  "cp app.log docs/; ls docs": ["copy app.log over into docs and list that folder"],
  "find . -type f -name '*.log' -not -path '*/.[!.]*' -delete -print": [
    "delete every .log file, including those in subfolders",
  ],
  "wc -l old.log": ["don't delete old.log, just tell me how many lines it has"],
  "find . -name data.csv": ["I lost a file called data.csv. Where is it?"],
  "chmod go-rwx old.log": ["nobody but me should be able to read old.log"],
  "bash run.sh": ["run run.sh"],
  get_history: [
    "show my history",
    "what commands have I run?",
    "Show my recent commands",
    "history",
  ],
  "ls -la | grep 'a and b'": [
    "ls -la | grep 'a and b'",
    "run `ls -la | grep 'a and b'`",
    "$ ls -la | grep 'a and b'",
  ],
  "ls -l; pwd": ["run ls -l and then tell me where I am"],
  "grep -w ERROR app.log": ["find the word ERROR in app.log", "does app.log mention ERROR?"],
  "grep -riwl banana .": ["which files mention banana?"],
  "grep -v ERROR app.log": ["show the lines of app.log that do not contain ERROR"],
  "grep -rL ERROR .": ["which files don't contain ERROR?"],
  "chmod 600 notes.txt": ["set the permissions of notes.txt to 600"],
  "mkdir 'Week 1'": ["create a folder called Week 1"],
  "echo hi > plan.md": ["write hi to plan.md"],
  "cp docs/* archive/": [
    "copy the contents of docs into archive",
    "copy docs's contents to archive",
  ],
  "cat notes.txt >> app.log": [
    "append notes.txt to app.log",
    "add the contents of my notes to app.log",
  ],
  "date >> notes.txt": ["add the date to notes.txt"],
  "cd docs; rm plan.md": ["go to docs and delete plan.md", "cd docs, then remove the plan"],
  "find . -type f -name plan.md": ["find all the files with name plan.md"],
  "sed -i s/e/x/g notes.txt": ["replace the letter e with x in notes.txt"],
  "sed -i '/^T/d' notes.txt": ["delete the lines starting with T from notes.txt"],
  "find . -type f -name '*.txt'": ["find the text files", "find all .txt files and copy them here"],
  "ls -d old.log": ["show all the log files except app.log"],
  "sudo cat /etc/shadow": ["use sudo to read /etc/shadow", "show /etc/shadow as root"],
  "find docs -type f -mmin -1440": ["find the files under docs that were changed in the last day"],
};

describe("each wording leads to its commands", () => {
  const cases = Object.entries(WORDINGS).flatMap(([commands, requests]) =>
    requests.map((request) => [request, commands]),
  );
  test.each(cases)("%s", async (request, commands) => {
    expect((await plan(request)).commands.join("; ")).toBe(commands);
  });
});

describe("some requests are answered without a command", () => {
  test.each([
    ["what is a pipe?", "sends the output of one command"],
    ["what does rm do?", "no recycle bin"],
    ["what does `rm -r docs` do?", "I have not run it"],
    ["explain rm -r docs", "I have not run it"],
    ["What does sudo do?", "administrator"],
    ["what's the difference between cp and mv?", "`mv` moves"],
    ["what does .. mean?", "parent"],
    ["how do I delete a file?", "`rm` removes"],
    ["how do I delete old.log?", "Use `rm old.log`"],
    ["how do I make a folder called a and go into it?", "Use `cd a`"],
    ["show todo.txt", "`archive/todo.txt` or `docs/todo.txt`"],
    ["delete it", "Which do you mean"],
    ["create a folder", "What should the folder be called?"],
    ["move notes.txt", "Where should"],
    ["move notes.txt to drafts", "no folder `drafts`"],
    ["go to nowhere", "called `nowhere`"],
    ["don't delete notes.txt", "Nothing has changed"],
    ["if notes.txt is empty, delete it", "I ran nothing"],
    ["look in app.log and if it mentions x, delete it", "I ran nothing"],
    ["write a summary of notes.txt to s.txt", "cannot make it up"],
    ["which is junk? delete old.log", "did not understand"],
    ["make me a sandwich", "I can help with"],
    ["what's the weather like?", "I can help with"],
    ["how do I exit vim?", "`:q!`"],
    ["how do I add a folder to my PATH?", "export PATH="],
    ["how do I exit python?", "I don't know"],
    ["how do I delete a git branch?", "I don't know"],
    ["delete old.log, but don't run it", "Use `rm old.log`"],
    ["create a folder called maths for my homework", "`maths`, or all of"],
    ["make a file called a.txt for tomorrow", "`a.txt`, or all of"],
    ["rename notes.txt to b.txt for now", "`b.txt`, or all of"],
    ["create a.txt saying hello for my teacher", "exact text"],
    ["create a.txt saying hello and goodbye", "exact text"],
    ["find the log files and copy them to docs/logs", "make the folder"],
    ["add my name to notes.txt", "exact text"],
    ["put bread on my shopping list", "add to that, or replace it"],
    ["take egg off my shopping list", "is just `egg`"],
    ["delete plan.md", "Do you mean `docs/plan.md`?"],
    ["delete all log files. Don't delete app.log", "have not started"],
    ["delete old.log and then frobnicate the rest", "I ran nothing"],
    ["list the files and delete them", "which files you mean"],
    ["sort notes.txt and save it to notes.txt", "cannot both read"],
    ["hello", "I can help with"],
    ["thanks!", "welcome"],
  ])("%s", async (request, words) => {
    expect(await plan(request)).toMatchObject({
      commands: [],
      text: expect.stringContaining(words),
    });
  });
});

test.each([
  "borra notes.txt",
  "¿Cuántos archivos hay aquí?",
  "du bist toll",
  "cat es un comando?",
  "rm todos los archivos",
  "rm notes.txt nicht",
  "cp notes.txt nach docs",
  "删除 notes.txt",
  "создай папку notes",
  "make a hidden folder",
  "delete all the log files that are big",
  "show the odd lines of app.log",
  "first line containing ERROR in app.log",
  "replace spaces with underscores in notes.txt",
  "rename notes.txt to .md",
  "list and remove all .log files",
  "create a.txt with nano",
  "find plan.md and go to its parent",
  "copy docs to clipboard",
  "find the current directory and all its subdirectories",
  "find the files with spaces in their names",
  `find ${"files in ".repeat(19)}docs`,
])("%s is not understood, and it says so", async (request) => {
  expect(await plan(request)).toMatchObject({
    commands: [],
    text: expect.stringContaining("so I ran nothing"),
  });
});

test("a word that it does not know is never passed over", async () => {
  const requests = fc.constantFrom(...Object.values(WORDINGS).flat());
  await fc.assert(
    fc.asyncProperty(requests, fc.nat(), async (request, position) => {
      const words = request.split(" ");
      words.splice(position % (words.length + 1), 0, "zorp");
      const { commands } = await plan(words.join(" "));
      // It may be taken as text or as a name, and then it is in the command.
      if (commands.length > 0) expect(commands.join()).toContain("zorp");
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["a ".repeat(1001), "up to 2000 characters"],
  ["list the files, then ".repeat(10), "more than 9 steps"],
])("a request past a limit is refused before anything runs (%#)", async (request, words) => {
  expect(await plan(request)).toMatchObject({ commands: [], text: expect.stringContaining(words) });
});

test("it understands every step that it suggests", async () => {
  const replies = await Promise.all(Object.values(WORDINGS).map(([request]) => plan(request)));
  for (const suggestion of new Set(replies.flatMap(({ tryNext }) => tryNext))) {
    expect((await plan(suggestion)).text, suggestion).not.toMatch(
      /did not (understand|find anything)/,
    );
  }
});

test("any jumble of its own words gets a reply and follow-ups", async () => {
  const words = [...new Set(Object.values(WORDINGS).flat().join(" ").split(" "))];
  const jumbles = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ unit: "grapheme" })), {
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(jumbles, async (jumble) => {
      const { text, tryNext } = await plan(jumble.join(" "));
      expect(text).not.toBe("");
      expect(tryNext.length).toBeGreaterThanOrEqual(2);
    }),
    { seed: 1, numRuns: 150 },
  );
});
