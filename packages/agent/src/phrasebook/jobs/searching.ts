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
    what did WORD get in FILE | tell me about the WORD in FILE | what WORD were logged in FILE
    I'm about to go out and can't remember whether WORD is on FILE
    FILE is far too long to read, just show me where it says WORD
    I'm curious whether WORD ever shows up in FILE
    WORD ought to be somewhere in FILE, can you make sure
    my program keeps failing, are there WORD lines in FILE
    could you dig out every line of FILE that has WORD in it
    I need WORD's WORD2, it should be in FILE
    show me the WORD entries in FILE and leave FILE2 alone | did I ever write down WORD in FILE
    FILE lists everyone, I only want the ones with WORD | is someone called WORD listed in FILE
    let me see just the parts of FILE to do with WORD
    my teacher asked what FILE has on WORD, can you find it
    go through FILE and print whatever mentions WORD, capitals or not
    has FILE got a line for WORD | narrow FILE down to the WORD rows, on screen only
    I don't want to scroll through FILE to find WORD
    FILE is in FOLDER, does it say anything about WORD | which entries in FILE are marked WORD
    read me the lines of FILE where WORD appears
    I'm worried there is a WORD in FILE, could you look | FILE should list WORD, does it
    which of the WORD2 in FILE have WORD next to them | I need every mention of WORD from FILE
    someone told me WORD is in FILE, show me that line | check FILE for anything about WORD
    can you spot WORD in FILE for me | only the lines of FILE that say WORD please`,
  ),
  job(
    "grep -in WORD FILE",
    `which line number is WORD on in FILE | what line of FILE has WORD
    on which line does FILE mention WORD | show the WORD lines in FILE with their line numbers
    find WORD in FILE and give me the line number | where in FILE is WORD, which line
    how far down FILE is WORD, I need the line number | line number of WORD in FILE
    at what position is WORD on FILE | search FILE for WORD and number the matches
    I need to fix WORD in FILE, which line number should I go to
    FILE mentions WORD somewhere and I'd like to know on what line
    I'm curious which row number WORD is at in FILE
    show each WORD in FILE with the number of its line in front
    could you tell me the line numbers where FILE says WORD
    WORD is in FILE, but on which line exactly`,
  ),
  job(
    "grep -v WORD FILE",
    `show the lines of FILE without WORD
    show everything in FILE except the WORD lines | which lines in FILE are not WORD
    print FILE but leave out WORD | hide the WORD lines when you show FILE
    show the lines that don't contain WORD in FILE | who in FILE is not doing WORD
    list all of FILE apart from WORD | filter WORD out of FILE, just on screen
    I'm sick of the WORD lines, show me the rest of FILE
    display FILE minus the WORD lines, don't edit it
    let me read FILE skipping anything with WORD
    what is in FILE other than WORD | view FILE excluding WORD
    show FILE without all the WORD | FILE, but no WORD lines
    FILE is full of WORD noise, let me see it without those lines
    I don't care about WORD, what else is in FILE
    I'm curious which entries in FILE don't mention WORD
    show all the rows of FILE that aren't marked WORD, leave the file alone
    could you print FILE and ignore every line that has WORD
    is there anything in FILE besides WORD | I want to see everything but WORD from FILE
    which lines of FILE lack the word WORD`,
  ),
  job(
    "grep -E 'WORD|WORD2' FILE",
    `show the lines with WORD or WORD2 in FILE
    search FILE for either WORD or WORD2 | show both the WORD and WORD2 lines of FILE
    any WORD or WORD2 in FILE? | I want to see whatever matches WORD or WORD2 in FILE
    pick out the WORD and the WORD2 messages in FILE
    which lines of FILE mention either WORD or WORD2
    list the lines in FILE that contain WORD or WORD2
    I'm after two things in FILE, WORD and WORD2, show lines with either
    does FILE say anything about WORD or WORD2
    FILE is long and I only care about the WORD lines and the WORD2 lines
    could you look up both WORD and WORD2 in FILE in one go`,
  ),
  job(
    "grep -i '^LETTER' FILE",
    `which lines in FILE start with LETTER
    show the things on FILE that begin with the letter LETTER
    find the items starting with LETTER in FILE | what on my FILE list begins with LETTER
    anything in FILE beginning with LETTER? | lines of FILE whose first letter is LETTER
    I'm curious which names in FILE start with a LETTER
    FILE is a long list, I only want the entries beginning with LETTER
    show the lines of FILE that start with WORD, not those with it in the middle
    does any line of FILE open with LETTER`,
  ),
  job(
    "grep -i 'LETTER$' FILE",
    `which lines in FILE end with LETTER
    show the things on FILE that end in the letter LETTER | anything in FILE ending in LETTER?
    lines of FILE whose last letter is LETTER
    I'm curious which words in FILE finish with LETTER
    FILE is a long list, I only want the entries ending in LETTER
    show the lines of FILE that have WORD at the very end | does any line of FILE end with WORD`,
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
    which WORD is the WORD2 in, it is written down somewhere
    I know I typed WORD into one of these files but no idea which
    I'm curious whether any of my notes bring up WORD
    somewhere in my folders there is a line about WORD, can you dig it out
    WORD ought to be written in one of my files, find where
    I don't want to open every file, which one has WORD inside
    could you check all my documents for the word WORD
    I forgot the file name, but the text talks about WORD
    did I ever write WORD in anything here | look inside every file for WORD, don't change any
    I saved the WORD somewhere and need to know which file says it
    show every line in any file that mentions WORD
    is WORD written anywhere in my stuff | I jotted down something on WORD, which file has it
    some file here talks about WORD and I need it for class
    scan the text of all my files for WORD`,
  ),
  job(
    "grep -ri WORD FOLDER",
    `search the FOLDER folder for WORD
    which file in FOLDER mentions WORD | does anything in FOLDER contain the word WORD
    look for the text WORD inside the files in FOLDER
    something in FOLDER talks about WORD, which file | grep all of FOLDER for WORD
    go through the files in FOLDER for mentions of WORD
    one of the files in FOLDER says WORD and I forget which
    FOLDER has all my notes, where in them did I write WORD
    I'm curious whether WORD comes up in any file under FOLDER
    search inside everything in FOLDER for WORD and leave FOLDER2 alone
    could you tell me which of the WORD2 in FOLDER contain WORD
    is WORD mentioned anywhere in the FOLDER folder
    show the lines about WORD from all the files in FOLDER`,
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
    look for any EXT files and tell me their names | hunt down every EXT script
    I've saved EXT files all over the place and want one list of them
    I'm curious where all my EXT files ended up
    there ought to be some EXT files in one of these folders, can you look
    before I clean up, show me every EXT file wherever it is
    could you round up the paths of anything ending in EXT, however deep
    did I leave EXT files in any of my folders
    I need to hand in my EXT files but don't know where they are
    I can't remember which folders I put my EXT files in
    are there EXT files in here or further down
    go through all my folders and list the EXT files`,
  ),
  job(
    "ls FOLDER/*.EXT",
    `list the EXT files in FOLDER | which EXT files are in FOLDER
    show only the EXT files in the FOLDER folder | any EXT in FOLDER?
    just the names ending in EXT in FOLDER | what EXT files does FOLDER have
    FOLDER is a mix of things and I only want to see the EXT ones
    I'm curious which EXT files I keep in FOLDER | does the FOLDER folder have any EXT files
    could you name the EXT files in FOLDER and skip the others
    show me the EXT files in FOLDER, don't move or delete them`,
  ),
  job(
    "find . -name BASENAME",
    `where is BASENAME | find BASENAME | I lost BASENAME, where is it
    where did I put BASENAME | which folder is BASENAME in | locate the file called BASENAME
    I can't find BASENAME | what is the path to BASENAME
    is there a file named BASENAME anywhere
    search for a file called BASENAME | where did BASENAME go | where is BASENAME saved
    BASENAME is somewhere in here, track it down | I've misplaced BASENAME
    BASENAME has disappeared, help me look for it | location of BASENAME?
    where does BASENAME live | I saved BASENAME but forgot in which folder
    is there a file called NEW in any of my folders | do I have a NEW anywhere
    where did BASENAME end up | I can't see BASENAME in FOLDER, where is it
    I'm sure I made BASENAME yesterday but I can't see it now
    BASENAME ought to be in one of these folders, which one
    could you hunt for BASENAME, I have no idea where I saved it
    I'm curious which directory BASENAME is hiding in
    my teacher says there is a BASENAME somewhere, help me find it
    don't open BASENAME, just tell me where it is
    I moved BASENAME by accident and don't know where to | do I still have BASENAME somewhere
    BASENAME is buried in some subfolder, dig up its location
    I've looked everywhere for NEW, does it exist
    is BASENAME somewhere under FOLDER, I can't spot it
    I need BASENAME for class and it isn't where I expected | any idea where BASENAME got to
    what folder did I leave BASENAME in | BASENAME isn't in this folder, search the others for it`,
  ),
  job(
    "find . -iname '*WORD*'",
    `find files with WORD in the name
    is there a file with WORD in its name | which file names contain WORD
    find anything named something like WORD | search for files whose name has WORD
    find the files whose names start with WORD | is there a folder called WORD somewhere
    I only remember that the file name had WORD in it | it was called WORD something, where is it
    look for file names matching WORD
    I forgot the exact file name, but WORD was part of it
    I'm curious whether any of my files are named after WORD
    could you list everything that has WORD in its title, in any folder
    search the file names for WORD, not what is written inside
    I had a file called something with WORD, can you track it down
    do any of my files or folders have a name like WORD`,
  ),
  job(
    "find . -type d",
    `find all my folders, nested ones too
    list every directory, including subfolders | find all the directories under here
    show every folder at every depth
    list only the directories, at any depth
    I'm curious how my folders are nested, show all of them and no files
    I'd like a map of every folder and subfolder I have
    could you list the directories all the way down, leaving out the files`,
  ),
  job(
    "find . -type f -size +Nk",
    `find files bigger than N kb
    which files are larger than N kilobytes | are any files over N k
    what takes up more than N kb
    list files above N kilobytes, anywhere
    I'm short of space, is anything I have bigger than N kb
    the upload limit is N kb, which of my files exceed it
    could you track down every file that is more than N kilobytes in size`,
  ),
  job(
    "find . -empty",
    `find empty files | are any of my files empty | which folders are empty
    is there any file with nothing in it | look for zero byte files
    do I have any empty files
    I think I made some files and never wrote in them, which are blank
    I'm curious whether anything here is completely empty
    show me which files have no content, don't delete them`,
  ),
  job(
    "grep -rl WORD .",
    `list only the names of the files that contain WORD
    which files have WORD, file names only
    search everything for WORD and give just the paths, not the lines
    name the files that mention WORD without showing the matches
    I don't need the lines, only which files say WORD
    could I get a plain list of the files where WORD appears, names and nothing else
    WORD is in several files, just name them
    tell me only the paths of the files whose text includes WORD`,
  ),
  job(
    "grep WORD FILE | tail -n 1",
    `show the last WORD line in FILE
    what was the most recent WORD in FILE | when did WORD last happen in FILE
    only the latest line with WORD from FILE
    FILE has lots of WORD lines and I only want the final one
    I'm curious when the last WORD was recorded in FILE
    could you find the newest WORD entry in FILE | what does the last mention of WORD in FILE say`,
  ),
  job(
    "grep -m 1 WORD FILE",
    `show the first WORD line in FILE | what was the earliest WORD in FILE
    when did WORD first happen in FILE | search FILE for WORD and stop at the first match
    I need just the first WORD in FILE, not all of them
    FILE has lots of WORD lines and I only want the very first
    I'm curious when the WORD started, show the earliest one in FILE
    what does the first mention of WORD in FILE say`,
  ),
  job(
    "ls LETTER*",
    `which files here start with LETTER
    list the files whose names begin with the letter LETTER
    any file names starting with LETTER in this folder?
    show my files that have LETTER as their first letter
    I remember the file name begins with LETTER, what is here that fits
    do any of the files in this folder have names starting with LETTER
    could you list only my files that begin with LETTER
    I'm curious which file names here open with the letter LETTER`,
  ),
  job(
    "ls *.EXT",
    `list the EXT files in this folder | which EXT files are right here
    show only the EXT files here, not the ones in subfolders
    this folder is a mess, I just want to see its EXT files
    are there any EXT files in the current directory
    I'm curious which names at this level end in EXT
    use a wildcard to list the EXT files where I am`,
  ),
  job(
    "find FOLDER -name '*.EXT'",
    `find the EXT files under FOLDER, subfolders too
    search FOLDER and the folders inside it for EXT files
    look recursively through FOLDER for EXT files
    FOLDER has many levels, where in it are the EXT files
    is there a EXT file anywhere under FOLDER, however deep
    I'd like the path of every EXT file nested in FOLDER
    track down all the EXT files buried somewhere in FOLDER`,
  ),
  job(
    "grep -i WORD FILE FILE2",
    `search FILE and FILE2 for WORD | is WORD in FILE or FILE2
    show the WORD lines from both FILE and FILE2
    I wrote WORD in either FILE or FILE2, which was it | do FILE and FILE2 mention WORD
    could you look for WORD in FILE and in FILE2 as well
    I'm curious what FILE and FILE2 each say about WORD`,
  ),
];
