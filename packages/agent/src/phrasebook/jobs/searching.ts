import { job } from "../job.ts";

export const SEARCHING = [
  job(
    "grep -i WORD FILE",
    `show the lines with WORD in FILE | search FILE for WORD
    is WORD on my FILE list | does FILE mention WORD | find the line about the WORD in FILE
    show me the WORD lines in FILE | show only the WORD rows of FILE
    look for WORD in FILE, ignoring upper and lower case | is WORD in FILE
    who takes WORD according to FILE | what WORD2 did WORD get in FILE
    pull out the WORD messages from FILE | which lines of FILE contain WORD
    what does FILE say about WORD | did I put WORD on FILE | grep FILE for WORD
    what time did the WORD happen in FILE | check whether FILE has the word WORD
    find WORD in FILE | look up WORD in FILE | were there any WORD in FILE
    who is doing WORD in FILE | show the WORD in FILE | when do I have to WORD, search FILE
    is there anything about WORD in FILE | list the WORD entries from FILE
    which WORD2 in FILE do WORD | any WORD in FILE? | WORD lines from FILE | filter FILE for WORD
    scan FILE for WORD | I only care about WORD in FILE, show me those
    FILE is long, pick out the bits about WORD | did I remember WORD in FILE
    does WORD come up in FILE | I think FILE has WORD somewhere, can you check
    would you mind searching FILE for WORD | search my FILE for WORD, it's in the FOLDER folder
    what is WORD's WORD2 in FILE | show what matches WORD in FILE, don't change the file
    have I got WORD on FILE already | something went wrong, look through FILE for WORD
    which sentence of FILE talks about WORD | find WORD in FILE, case insensitive
    I'm looking for WORD in FILE | what happened at N:N2 in FILE
    give me the row for WORD from FILE
    what WORD are there in FILE | what WORD does FILE have | which WORD had the WORD2 in FILE
    what did WORD get in FILE | tell me about the WORD in FILE | what WORD were logged in FILE`,
  ),
  job(
    "grep -in WORD FILE",
    `which line number is WORD on in FILE | what line of FILE has WORD
    on which line does FILE mention WORD | show the WORD lines in FILE with their line numbers
    find WORD in FILE and give me the line number | where in FILE is WORD, which line
    how far down FILE is WORD, I need the line number | line number of WORD in FILE
    at what position is WORD on FILE | search FILE for WORD and number the matches`,
  ),
  job(
    "grep -v WORD FILE",
    `show the lines of FILE without WORD
    show everything in FILE except the WORD lines | which lines in FILE are not WORD
    print FILE but leave out WORD | hide the WORD lines when you show FILE
    show the lines that don't contain WORD in FILE | who in FILE is not doing WORD
    list all of FILE apart from WORD | filter WORD out of FILE, just on screen
    I'm sick of the WORD lines, show me the rest of FILE
    display FILE minus the WORD lines, don't edit it | let me read FILE skipping anything with WORD
    what is in FILE other than WORD | view FILE excluding WORD
    show FILE without all the WORD | FILE, but no WORD lines`,
  ),
  job(
    "grep -E 'WORD|WORD2' FILE",
    `show the lines with WORD or WORD2 in FILE
    search FILE for either WORD or WORD2 | show both the WORD and WORD2 lines of FILE
    any WORD or WORD2 in FILE? | I want to see whatever matches WORD or WORD2 in FILE
    pick out the WORD and the WORD2 messages in FILE
    which lines of FILE mention either WORD or WORD2 | list the lines in FILE that contain WORD or WORD2`,
  ),
  job(
    "grep -i '^LETTER' FILE",
    `which lines in FILE start with LETTER
    show the things on FILE that begin with the letter LETTER
    find the items starting with LETTER in FILE | what on my FILE list begins with LETTER
    anything in FILE beginning with LETTER? | lines of FILE whose first letter is LETTER`,
  ),
  job(
    "grep -i 'LETTER$' FILE",
    `which lines in FILE end with LETTER
    show the things on FILE that end in the letter LETTER | anything in FILE ending in LETTER?
    lines of FILE whose last letter is LETTER`,
  ),
  job(
    "grep -ri WORD .",
    `which file mentions WORD | search all my files for WORD
    is the word WORD in any of my files | which file talks about WORD
    where did I write about WORD | find the file that contains WORD
    I wrote WORD somewhere, which file was it | look through everything for the word WORD
    does any file say WORD | search everywhere for WORD | which of my files has WORD in it
    find WORD, I forgot which file it is in | where does the word WORD appear
    list the files containing WORD | what file has the text WORD
    one of my files says WORD, which one | recursive search for WORD
    have I mentioned WORD anywhere | I made a note about WORD but can't remember where
    hunt through every folder for the text WORD | in which file can I read about WORD
    show the files that contain the word WORD | list which files mention WORD
    search everything for the name WORD | which files contain WORD | what did WORD get
    which WORD is the WORD2 in, it is written down somewhere`,
  ),
  job(
    "grep -ri WORD FOLDER",
    `search the FOLDER folder for WORD
    which file in FOLDER mentions WORD | does anything in FOLDER contain the word WORD
    look for the text WORD inside the files in FOLDER
    something in FOLDER talks about WORD, which file | grep all of FOLDER for WORD
    go through the files in FOLDER for mentions of WORD`,
  ),
  job(
    "find . -name '*.EXT'",
    `find all my EXT files | do I have any EXT files
    where are my EXT files | look for files ending in EXT, in the subfolders too
    is there a EXT file anywhere | list every EXT file | which files end with EXT
    search for EXT files | show me all the EXT files I have | locate the EXT files
    are there any EXT files lying around | what EXT files are there | track down every EXT
    any EXT files anywhere? | my EXT files are scattered, where are they all
    give me the paths of all EXT files | hunt down whatever has the EXT extension
    find the EXT files, don't delete them | search every folder for EXT
    look for any EXT files and tell me their names | hunt down every EXT script`,
  ),
  job(
    "ls FOLDER/*.EXT",
    `list the EXT files in FOLDER | which EXT files are in FOLDER
    show only the EXT files in the FOLDER folder | any EXT in FOLDER?
    just the names ending in EXT in FOLDER | what EXT files does FOLDER have`,
  ),
  job(
    "find . -name BASENAME",
    `where is BASENAME | find BASENAME | I lost BASENAME, where is it
    where did I put BASENAME | which folder is BASENAME in | locate the file called BASENAME
    I can't find BASENAME | what is the path to BASENAME | is there a file named BASENAME anywhere
    search for a file called BASENAME | where did BASENAME go | where is BASENAME saved
    BASENAME is somewhere in here, track it down | I've misplaced BASENAME
    BASENAME has disappeared, help me look for it | location of BASENAME?
    where does BASENAME live | I saved BASENAME but forgot in which folder
    is there a file called NEW in any of my folders | do I have a NEW anywhere
    where did BASENAME end up | I can't see BASENAME in FOLDER, where is it`,
  ),
  job(
    "find . -iname '*WORD*'",
    `find files with WORD in the name
    is there a file with WORD in its name | which file names contain WORD
    find anything named something like WORD | search for files whose name has WORD
    find the files whose names start with WORD | is there a folder called WORD somewhere
    I only remember that the file name had WORD in it | it was called WORD something, where is it
    look for file names matching WORD`,
  ),
  job(
    "find . -type d",
    `find all my folders, nested ones too
    list every directory, including subfolders | find all the directories under here
    show every folder at every depth
    list only the directories, at any depth`,
  ),
  job(
    "find . -type f -size +Nk",
    `find files bigger than N kb
    which files are larger than N kilobytes | are any files over N k | what takes up more than N kb
    list files above N kilobytes, anywhere`,
  ),
  job(
    "find . -empty",
    `find empty files | are any of my files empty | which folders are empty
    is there any file with nothing in it | look for zero byte files
    do I have any empty files`,
  ),
  job(
    "grep -rl WORD .",
    `list only the names of the files that contain WORD
    which files have WORD, file names only
    search everything for WORD and give just the paths, not the lines
    name the files that mention WORD without showing the matches`,
  ),
  job(
    "grep WORD FILE | tail -n 1",
    `show the last WORD line in FILE
    what was the most recent WORD in FILE | when did WORD last happen in FILE
    only the latest line with WORD from FILE`,
  ),
  job(
    "grep -m 1 WORD FILE",
    `show the first WORD line in FILE | what was the earliest WORD in FILE
    when did WORD first happen in FILE | search FILE for WORD and stop at the first match
    I need just the first WORD in FILE, not all of them`,
  ),
  job(
    "ls LETTER*",
    `which files here start with LETTER
    list the files whose names begin with the letter LETTER
    any file names starting with LETTER in this folder?
    show my files that have LETTER as their first letter`,
  ),
];
