import { job } from "../job.ts";

export const LOOKING = [
  job(
    "pwd",
    `where am I | which folder am I in | what is the full path of this folder
    show the current directory | print my working directory | I'm lost, where am I right now
    what directory is this | remind me where we are | current location?
    which folder did I end up in
    pwd | print the full path of this folder`,
  ),
  job(
    "whoami",
    `who am I | what is my user name | which user am I logged in as
    tell me my username | whose account is this | what is my login`,
  ),
  job(
    "date",
    `what is the date | what time is it | show today's date | what day is it today
    got the time? | check the clock`,
  ),
  job(
    "cd FOLDER",
    `go into FOLDER | go to the FOLDER folder | take me to FOLDER | move into FOLDER
    switch to the FOLDER folder | enter FOLDER | cd into FOLDER | change directory to FOLDER
    go into it | move into it | go inside it | take me there | enter it | switch to it | cd there
    hop into FOLDER | I want to work in FOLDER | put me in the FOLDER folder | head over to FOLDER
    step inside | get me into FOLDER | navigate to FOLDER | jump to FOLDER
    let's work from FOLDER now | make FOLDER my current directory`,
  ),
  job(
    "cd ..",
    `go back up | go up one level | go to the parent folder | leave this folder
    take me back out | move up a directory | come back | wrong folder, back out of it
    return to the folder above | exit this directory`,
  ),
  job(
    "ls",
    `what files do I have | list my files | what is in here
    show me what is in this folder | what have I got here | tell me what is there
    list what is inside | show me what is in it | list the files | what is in my workspace
    show me around | list everything in there | show all my stuff | list it | anything here?
    I'm new, what is lying around | give me an overview of this folder
    what have I got to work with | directory listing | let me see my files
    I forgot what my files are called | what is left here now`,
  ),
  job(
    "ls FOLDER",
    `what is in FOLDER | what is in the FOLDER folder | list the files in FOLDER
    show me what is inside FOLDER | what have I got in my FOLDER folder
    is there anything in FOLDER | which files are in FOLDER | list FOLDER
    show the contents of the FOLDER folder | is the FOLDER folder empty
    peek inside FOLDER without going there | what did I leave in FOLDER
    what does the FOLDER folder contain | let me see the FOLDER folder
    what are the files in FOLDER called | have a look in FOLDER | anything in FOLDER?
    contents of FOLDER | I wonder what I keep in FOLDER | would you mind listing FOLDER
    FOLDER, what is in it | check what is stored in FOLDER | what is left in FOLDER
    name the things in FOLDER, don't open them | I can't remember what FOLDER holds | browse FOLDER
    which WORD do I have in the FOLDER folder
    before I delete anything, let me see what FOLDER has | ls FOLDER`,
  ),
  job(
    "ls -l FOLDER",
    `list FOLDER with details | show the files in FOLDER with their sizes
    give me a long listing of FOLDER | how big is each file in FOLDER
    show sizes and dates for everything in FOLDER | show the permissions of everything in FOLDER
    FOLDER in long format | I need the owner and size of each thing in FOLDER
    detailed view of FOLDER`,
  ),
  job(
    "ls -l FILE",
    `show the details of FILE | show me its ls -l line | when was FILE last changed
    who owns FILE | who is the owner of FILE | show the long listing for FILE
    when did I last modify FILE | how old is FILE | full info on FILE | who does FILE belong to
    modification time of FILE
    what group does FILE belong to`,
  ),
  job(
    "ls -d */",
    `which folders do I have | list only the folders
    show just the directories, not the files | what folders are here | what subfolders are there
    name my folders | folders only, skip the files | which of these are directories
    are there any folders in here | which of the things here are folders and not files`,
  ),
  job(
    "ls -A",
    `list everything, including hidden files | show all my files, even the hidden ones
    list all files, hidden ones too | show everything here with the dot files
    full listing, don't skip the dotfiles | show what is here, hidden or not`,
  ),
  job(
    "ls -d .[!.]*",
    `are there any hidden files | show my hidden files | list the dot files
    which files start with a dot | is anything hidden here | do I have invisible files
    what dotfiles are there | reveal the hidden files | I heard some files are hidden, which ones
    only the hidden ones`,
  ),
  job(
    "find FOLDER",
    `list everything in FOLDER, subfolders too
    show all that is under FOLDER, recursively | show me the tree of FOLDER
    what is in FOLDER and the folders inside it | show the structure of FOLDER
    recursive listing of FOLDER | list FOLDER all the way down
    how is FOLDER laid out, every level`,
  ),
  job(
    "ls -S FOLDER | head -n 1",
    `which file in FOLDER is the biggest
    what is the largest file in FOLDER | which of my FOLDER takes up the most space
    find the biggest WORD in FOLDER | what is my biggest file
    I'm low on space, what is the heaviest thing in FOLDER | largest one in FOLDER?`,
  ),
  job(
    "ls -S FOLDER | tail -n 1",
    `which file in FOLDER is the smallest
    what is the smallest WORD in FOLDER | which takes the least space in FOLDER
    find my smallest file | tiniest file in FOLDER?`,
  ),
  job(
    "ls -sS FILE FILE2",
    `which is bigger, FILE or FILE2 | is FILE larger than FILE2
    which is smaller, FILE or FILE2 | compare the sizes of FILE and FILE2
    FILE or FILE2, which takes more space`,
  ),
  job(
    "ls -t FOLDER",
    `which file in FOLDER is the newest | list FOLDER with the latest first
    what did I change most recently | sort the files in FOLDER by date | which is the oldest file
    what did I last work on in FOLDER | most recently modified file in FOLDER`,
  ),
  job(
    "realpath FILE",
    `give me the full path of FILE | what is the absolute path to FILE | FILE, its whole path`,
  ),
  job(
    "find . -type f -printf '%s %p\\n' | sort -n | tail -n 1",
    `what is the biggest file I have | which is my largest file, in any folder
    find the file that takes up the most space`,
  ),
  job(
    "ls -lh",
    `long listing of this folder | list the files here with their sizes | show all the details of my files`,
  ),
  job(
    "ls -S FOLDER",
    `list FOLDER biggest first | sort the files in FOLDER by size | show FOLDER from large to small`,
  ),
  job(
    "ls -t | head -n 1",
    `which of my files was changed most recently | what is the newest file here
    which file did I edit last`,
  ),
  job(
    "wc -c FILE",
    `how big is FILE | how many bytes is FILE | what is the size of FILE
    how large is FILE in bytes | how much space does FILE take up | tell me the file size of FILE
    count the bytes in FILE | how big is it | size of FILE? | I have to email FILE, how large is it
    byte count FILE | how many kb is FILE`,
  ),
  job(
    "du -sh FOLDER",
    `how big is the FOLDER folder | how much space does FOLDER use
    what is the total size of FOLDER | disk usage of FOLDER
    how much room does FOLDER take up altogether`,
  ),
  job(
    "file FILE",
    `what kind of file is FILE | what type of file is FILE | is FILE a text file
    what sort of thing is FILE | what format is FILE in | is FILE really an image
    identify FILE`,
  ),
  job(
    "cat FILE",
    `show me FILE | what does FILE say | what is in FILE | read FILE to me
    open FILE | print out FILE | display the contents of FILE | let me see what is written in FILE
    I'd like to see the code in FILE | what is on my FILE list | what did I write in FILE
    remind me what is in FILE | can I see FILE | show it to me | tell me what it says
    show me the result | print the file | show me the whole list | read it back | view FILE
    open FILE and tell me what it says | what is inside FILE | what does FILE contain
    look at FILE | show me what it says now | when is the WORD, according to FILE
    what WORD is set in FILE | which WORD is the WORD in, check FILE
    what do I need to WORD, it is in FILE | what is FILE about
    what would FILE print, just look at it | who is FILE addressed to | cat FILE | contents of FILE
    pull up FILE | bring FILE up on the screen | would you mind reading out FILE
    I forgot what I put in FILE | FILE, what does it say | let's have a look at FILE
    dump FILE to the terminal | I want to read FILE from start to finish
    show the source of SCRIPT without running it | I don't trust FILE, let me read it first
    read my FILE, it's in the FOLDER folder | anything written in FILE?
    I'm curious about FILE, open it up | display FILE, don't change anything
    what is still left on FILE | output the full text of FILE
    I need to check over FILE before I hand it in | someone left me FILE, what is the message
    type out FILE for me
    show me NEW | read me NEW | what is in NEW | which WORD have I got in FILE
    don't run FILE, just let me read it | what WORD is in FILE | tell me the WORD from FILE`,
  ),
  job(
    "head -n 1 FILE",
    `what is the first line of FILE | how does FILE start
    show just the top line of FILE | what is the first thing on FILE
    what are the column names in FILE | show the header row of FILE | what is at the top of FILE
    what are the headings in FILE | what is the first item in my FILE list
    how many columns does FILE have | show the opening sentence of FILE | first line only of FILE
    what is the title line of FILE | FILE is long, I just want its very first line
    what fields does FILE have | what comes first in FILE
    how many columns are in FILE | count the columns of FILE | how many fields has FILE got`,
  ),
  job(
    "head -n N FILE",
    `show the first N lines of FILE | print the top N lines of FILE
    what are the first N things on FILE | just the first N rows of FILE
    let me see the start of FILE, N lines | give me the first N entries in FILE | top N of FILE
    preview FILE, N lines is enough | FILE is long so only show the first N | head FILE, N lines`,
  ),
  job(
    "tail -n 1 FILE",
    `what is the last line of FILE | how does FILE end
    show the final line of FILE | what is the last thing on FILE | what is at the bottom of FILE
    what is the latest entry in FILE | who is the last WORD in FILE | show me the last line
    what was the last thing that happened in FILE | last line only of FILE
    what did I add to FILE most recently | read me the closing sentence of FILE
    what comes last in FILE | FILE, what does its final line say`,
  ),
  job(
    "tail -n N FILE",
    `show the last N lines of FILE | print the bottom N lines of FILE
    what are the last N things on FILE | just the final N rows of FILE
    let me see the end of FILE, N lines | give me the N most recent entries in FILE
    last N of FILE | tail FILE, N lines | I only care about the latest N lines of FILE
    which N lines does FILE finish with`,
  ),
  job(
    "sed -n Np FILE",
    `what is on line N of FILE | show line N of FILE
    print only line number N from FILE | what is the NTH line of FILE
    what is the NTH thing on FILE | read me the NTH item in FILE | what does line N of FILE say
    FILE, line N | I got an error at line N of FILE, let me see it | what comes NTH in FILE
    who is in row N of FILE`,
  ),
  job(
    "sed -n N,N2p FILE",
    `show lines N to N2 of FILE | print lines N through N2 from FILE
    what is between lines N and N2 in FILE | FILE from line N up to line N2
    I only need rows N-N2 of FILE`,
  ),
  job(
    "cat -n FILE",
    `show FILE with line numbers | number the lines of FILE
    print FILE with a number in front of each line | display FILE numbered
    I'd like to read FILE as a numbered list | FILE with its lines numbered, on screen only`,
  ),
  job(
    "cut -d, -f 1 FILE",
    `show only the first column of FILE | list just the names in FILE
    print the name column from FILE | give me only the names from FILE
    who is listed in FILE, names only | cut the first field out of FILE and show it
    just the WORD names from FILE | only the names in FILE`,
  ),
  job(
    "cut -d, -f N FILE",
    `show only column N of FILE | print just the NTH column of FILE
    show only the WORD column from FILE | field N of every row in FILE
    I just want to see the NTH column of FILE, not the others`,
  ),
  job(
    "sort FILE",
    `show FILE in alphabetical order | print FILE sorted
    list FILE from a to z without changing it | show me FILE sorted alphabetically
    what does FILE look like sorted | display FILE in order, don't change the file
    sort FILE on screen only | FILE is a jumble, let me see it alphabetically
    sort FILE but don't save it | I'd like to read FILE in abc order`,
  ),
  job(
    "sort -u FILE",
    `show FILE without duplicates | list the unique lines of FILE
    show the distinct WORD in FILE | print FILE with each line only once
    which different WORD are in FILE, no repeats`,
  ),
  job(
    "tac FILE",
    `show FILE backwards | print FILE in reverse order
    show FILE upside down, last line first | read FILE from bottom to top
    flip FILE so I see the newest line first`,
  ),
  job(
    "diff FILE FILE2",
    `compare FILE and FILE2 | are FILE and FILE2 the same
    how does FILE differ from FILE2 | is FILE identical to FILE2
    show the differences between FILE and FILE2 | is there any difference between FILE and FILE2
    what changed between FILE and FILE2 | does FILE match FILE2 | diff FILE against FILE2`,
  ),
  job(
    "cat FILE FILE2",
    `show me FILE and FILE2 | print both FILE and FILE2
    what is in FILE and FILE2 | display FILE and FILE2 one after the other
    read me FILE, and FILE2 too | I'd like to look at FILE as well as FILE2`,
  ),
  job(
    "sort -r FILE",
    `show FILE in reverse alphabetical order | print FILE sorted from z to a
    reverse sort FILE, don't change the file | let me see FILE sorted in descending order`,
  ),
  job(
    "sort -n FILE",
    `show FILE sorted numerically
    print the numbers in FILE from smallest to largest
    list FILE in number order, without changing it | display the values in FILE from low to high`,
  ),
  job(
    "sort -t, -k N -nr FILE",
    `show FILE sorted by column N, highest first
    rank the rows of FILE by the NTH column | list FILE from best to worst WORD
    order the rows of FILE by WORD, highest at the top, just on screen`,
  ),
  job(
    "tail -n +2 FILE",
    `show FILE without its header row | print FILE but skip the first line
    everything in FILE after the heading | let me see all but the top line of FILE
    display FILE without the header row`,
  ),
  job(
    "sort FILE | uniq -d",
    `which lines are repeated in FILE | are there any duplicates in FILE
    show what appears more than once in FILE | did I put anything on FILE twice`,
  ),
];
