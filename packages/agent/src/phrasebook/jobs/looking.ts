import { job } from "../job.ts";

export const LOOKING = [
  job(
    "pwd",
    `where am I | which folder am I in | what is the full path of this folder
    show the current directory | print my working directory | I'm lost, where am I right now
    what directory is this | remind me where we are | current location?
    which folder did I end up in
    pwd | print the full path of this folder
    I've been hopping between folders and lost track of where I ended up
    am I still in my home folder
    before I make anything I'd like to know which directory I'm standing in
    am I inside FOLDER right now | my teacher wants the path of the place I'm working in
    I'm curious where this terminal has put me`,
  ),
  job(
    "whoami",
    `who am I | what is my user name | which user am I logged in as
    tell me my username | whose account is this | what is my login
    this is a shared computer, which account am I using | am I logged in as root
    a form asks for my login name and I don't know it`,
  ),
  job(
    "date",
    `what is the date | what time is it | show today's date | what day is it today
    got the time? | check the clock
    I've lost track of the days, what does the computer think it is
    can the terminal tell me the date and time`,
  ),
  job(
    "cd FOLDER",
    `go into FOLDER | go to the FOLDER folder | take me to FOLDER | move into FOLDER
    switch to the FOLDER folder | enter FOLDER | cd into FOLDER | change directory to FOLDER
    go into it | move into it | go inside it | take me there | enter it | switch to it | cd there
    hop into FOLDER | I want to work in FOLDER | put me in the FOLDER folder
    head over to FOLDER
    step inside | get me into FOLDER | navigate to FOLDER | jump to FOLDER
    let's work from FOLDER now | make FOLDER my current directory
    my work is all in FOLDER, so take me in there | FOLDER is where I need to be
    could we go over to FOLDER, I have things to do there
    I ought to be inside FOLDER for the next exercise
    switch me over to FOLDER so I can type shorter names`,
  ),
  job(
    "cd ..",
    `go back up | go up one level | go to the parent folder | leave this folder
    take me back out | move up a directory | come back | wrong folder, back out of it
    return to the folder above | exit this directory
    I'm done in here, get me out to the folder that holds this one
    I went one folder too deep, step back`,
  ),
  job(
    "ls",
    `what files do I have | list my files | what is in here
    show me what is in this folder | what have I got here | tell me what is there
    list what is inside | show me what is in it | list the files | what is in my workspace
    show me around | list everything in there | show all my stuff | list it | anything here?
    I'm new, what is lying around | give me an overview of this folder
    what have I got to work with | directory listing | let me see my files
    I forgot what my files are called | what is left here now
    I just logged in and have no idea what is here, can you show me
    I'm curious what this folder has in it
    could you give me the names of everything here, nothing fancy
    is there anything at all in this directory
    before we start I'd like to see what files there are
    it's been a while, remind me what I keep here | just the top level please, what do I have
    what files and folders am I looking at
    this is my first time here, which files are there to play with | is this folder empty
    I'd like a quick look at what is around me | could you list whatever is in this directory`,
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
    name the things in FOLDER, don't open them | I can't remember what FOLDER holds
    browse FOLDER
    which WORD do I have in the FOLDER folder
    before I delete anything, let me see what FOLDER has | ls FOLDER
    there is a folder called FOLDER and I'm curious what it holds
    I haven't opened FOLDER in ages, what have I got there
    FOLDER should have some files in it, can you show me which | did I save anything in FOLDER
    could you tell me the names of the WORD in my FOLDER folder
    I'm about to tidy FOLDER, so show me what is there first | does FOLDER still have stuff in it
    list what FOLDER holds, leave FOLDER2 alone
    what is sitting in the FOLDER directory at the moment
    a friend sent me the FOLDER folder, what came in it
    I'd like to see which WORD I have saved under FOLDER
    stay here but tell me what files FOLDER has
    give me a rundown of the FOLDER folder, names are enough | did my files end up in FOLDER
    I'm not sure what I downloaded into FOLDER, can you look | what sort of stuff is in FOLDER
    FOLDER came with the course, what files does it include | remind me what lives in FOLDER
    I need the file names in FOLDER for my homework | have I put any WORD in the FOLDER folder yet`,
  ),
  job(
    "ls -l FOLDER",
    `list FOLDER with details | show the files in FOLDER with their sizes
    give me a long listing of FOLDER | how big is each file in FOLDER
    show sizes and dates for everything in FOLDER | show the permissions of everything in FOLDER
    FOLDER in long format | I need the owner and size of each thing in FOLDER
    detailed view of FOLDER
    names aren't enough, I want sizes and dates for the files in FOLDER
    FOLDER has several files and I'm curious how large each one is
    could I get the long version of the FOLDER listing, with owners and all
    when was each of the files in FOLDER changed`,
  ),
  job(
    "ls -l FILE",
    `show the details of FILE | show me its ls -l line | when was FILE last changed
    who owns FILE | who is the owner of FILE | show the long listing for FILE
    when did I last modify FILE | how old is FILE | full info on FILE | who does FILE belong to
    modification time of FILE
    what group does FILE belong to
    I can't remember when I last saved FILE, can you check
    FILE might be out of date, when was it edited | am I the owner of FILE or is someone else
    I'd like the owner, size and date of FILE | was FILE modified today`,
  ),
  job(
    "ls -d */",
    `which folders do I have | list only the folders
    show just the directories, not the files | what folders are here | what subfolders are there
    name my folders | folders only, skip the files | which of these are directories
    are there any folders in here | which of the things here are folders and not files
    the files are just clutter, I only want to see my folders here
    I'm curious which directories I have at the top level
    remind me what my folders are called, leave the files out`,
  ),
  job(
    "ls -A",
    `list everything, including hidden files | show all my files, even the hidden ones
    list all files, hidden ones too | show everything here with the dot files
    full listing, don't skip the dotfiles | show what is here, hidden or not
    I think the normal listing leaves things out, show the lot including hidden files
    I want to see everything here, the ordinary files and the dot ones together
    list this folder again but with the hidden stuff as well`,
  ),
  job(
    "ls -d .[!.]*",
    `are there any hidden files | show my hidden files | list the dot files
    which files start with a dot | is anything hidden here | do I have invisible files
    what dotfiles are there | reveal the hidden files | I heard some files are hidden, which ones
    only the hidden ones
    my friend says there is a secret file here that doesn't show up, can you reveal it
    I'm curious whether this folder is hiding anything
    skip the normal files, I just want the names that begin with a dot
    there ought to be a hidden file here, what is it called`,
  ),
  job(
    "find FOLDER",
    `list everything in FOLDER, subfolders too
    show all that is under FOLDER, recursively | show me the tree of FOLDER
    what is in FOLDER and the folders inside it | show the structure of FOLDER
    recursive listing of FOLDER | list FOLDER all the way down
    how is FOLDER laid out, every level
    FOLDER has folders inside folders, I'd like to see all of it at once
    could you map out FOLDER for me with everything nested in it
    I want the path of every file under FOLDER, however deep`,
  ),
  job(
    "ls -S FOLDER | head -n 1",
    `which file in FOLDER is the biggest
    what is the largest file in FOLDER | which of my FOLDER takes up the most space
    find the biggest WORD in FOLDER | what is my biggest file
    I'm low on space, what is the heaviest thing in FOLDER | largest one in FOLDER?
    FOLDER is getting huge, which single file is to blame
    I'm curious which of the WORD in FOLDER is the largest
    tell me the name of the biggest thing in FOLDER, don't delete it
    one file in FOLDER is bigger than all the rest, which`,
  ),
  job(
    "ls -S FOLDER | tail -n 1",
    `which file in FOLDER is the smallest
    what is the smallest WORD in FOLDER | which takes the least space in FOLDER
    find my smallest file | tiniest file in FOLDER?
    I need a little file to test with, which is the smallest in FOLDER
    FOLDER has a few files, which one is the lightest
    of everything in FOLDER, what has the fewest bytes`,
  ),
  job(
    "ls -sS FILE FILE2",
    `which is bigger, FILE or FILE2 | is FILE larger than FILE2
    which is smaller, FILE or FILE2 | compare the sizes of FILE and FILE2
    FILE or FILE2, which takes more space
    I can only attach one, so is FILE or FILE2 the smaller file
    does FILE use more disk space than FILE2 | FILE and FILE2, which is the larger in bytes`,
  ),
  job(
    "ls -t FOLDER",
    `which file in FOLDER is the newest | list FOLDER with the latest first
    what did I change most recently | sort the files in FOLDER by date
    what did I last work on in FOLDER | most recently modified file in FOLDER
    I'd like the files in FOLDER in the order I changed them, newest on top
    FOLDER has several drafts, which did I save last
    I'm curious what the latest addition to FOLDER is`,
  ),
  job(
    "realpath FILE",
    `give me the full path of FILE | what is the absolute path to FILE | FILE, its whole path
    a program is asking for the complete path of FILE
    I need the location of FILE starting from the root
    spell out the absolute path for FILE so I can paste it
    FILE is right here, but what is its full path
    the relative name won't do, give me the entire path to FILE`,
  ),
  job(
    "find . -type f -printf '%s %p\\n' | sort -n | tail -n 1",
    `what is the biggest file I have | which is my largest file, in any folder
    find the file that takes up the most space
    I'm running out of room, which file anywhere is the largest
    check all my folders and tell me the single biggest file
    something is eating my disk, find the heaviest file of all
    out of everything I own, subfolders too, which file is biggest`,
  ),
  job(
    "ls -lh",
    `long listing of this folder | list the files here with their sizes
    show all the details of my files
    I'd like to see how big everything here is, in readable units
    list this folder with dates and owners, not just names
    can I have the detailed listing of where I am
    I'm curious about the size and date of each file here | show my files in long format`,
  ),
  job(
    "ls -S FOLDER",
    `list FOLDER biggest first | sort the files in FOLDER by size | show FOLDER from large to small
    I want to clear space, so rank everything in FOLDER by size
    show all the files in FOLDER ordered by how big they are
    FOLDER, listed with the largest on top and the smallest at the bottom
    could I see the WORD in FOLDER in size order`,
  ),
  job(
    "ls -t | head -n 1",
    `which of my files was changed most recently | what is the newest file here
    which file did I edit last
    I just saved something here and forgot its name, which is the latest file
    what was I working on last time | I'm curious which file here has the most recent change
    name the last file I touched in this folder`,
  ),
  job(
    "wc -c FILE",
    `how big is FILE | how many bytes is FILE | what is the size of FILE
    how large is FILE in bytes | how much space does FILE take up | tell me the file size of FILE
    count the bytes in FILE | how big is it | size of FILE?
    I have to email FILE, how large is it
    byte count FILE | how many kb is FILE
    FILE has to be uploaded and there is a size limit, how big is it
    I'm curious how many bytes FILE comes to | is FILE a large file | is FILE under N kb
    don't open FILE, I only want its size | would FILE be small enough to send as an attachment
    could you check how heavy FILE is on disk | FILE is in FOLDER, what size is it`,
  ),
  job(
    "du -sh FOLDER",
    `how big is the FOLDER folder | how much space does FOLDER use
    what is the total size of FOLDER | disk usage of FOLDER
    how much room does FOLDER take up altogether
    I want to put FOLDER on a memory stick, how large is the whole thing
    FOLDER feels huge, how much disk is it eating
    one figure please for the size of FOLDER with everything in it
    is the FOLDER folder taking up a lot of space`,
  ),
  job(
    "file FILE",
    `what kind of file is FILE | what type of file is FILE | is FILE a text file
    what sort of thing is FILE | what format is FILE in | is FILE really an image
    identify FILE
    FILE won't open and I'm not sure what type it really is | is FILE plain text or binary
    someone sent me FILE, can you work out what kind of data it is`,
  ),
  job(
    "cat FILE",
    `show me FILE | what does FILE say | what is in FILE | read FILE to me
    open FILE | print out FILE | display the contents of FILE
    let me see what is written in FILE
    I'd like to see the code in FILE | what is on my FILE list | what did I write in FILE
    remind me what is in FILE | can I see FILE | show it to me | tell me what it says
    show me the result | print the file | show me the whole list | read it back | view FILE
    open FILE and tell me what it says | what is inside FILE | what does FILE contain
    look at FILE | show me what it says now | when is the WORD, according to FILE
    what WORD is set in FILE | which WORD is the WORD in, check FILE
    what do I need to WORD, it is in FILE | what is FILE about
    what would FILE print, just look at it | who is FILE addressed to | cat FILE
    contents of FILE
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
    don't run FILE, just let me read it | what WORD is in FILE | tell me the WORD from FILE
    I wrote FILE last week and can't recall a thing, put it on the screen
    FILE ought to have my notes in it, let me see them
    I'm heading out soon, what have I got written on FILE
    my teacher left instructions in FILE, what are they
    could you show me all of FILE, I just want to read it
    there is a file called FILE, I wonder what it says
    show me what FILE has in it and leave FILE2 alone
    is there anything written in FILE or is it blank | I'd love to read the WORD I saved in FILE
    FILE is in FOLDER, could you print it for me
    let me skim FILE before I decide what to do with it
    I'm curious what SCRIPT does, show me the code but don't run it
    I need a reminder of everything on FILE | can you open up FILE so I can proofread it
    a friend shared FILE with me and I haven't read it yet
    I want to make sure FILE saved properly, show me its text | what did I jot down in FILE
    the whole of FILE please, exactly as it is
    I'm revising and need to reread FILE | FILE has the WORD in it, could I see it
    can I get a look at the text of FILE | my group wrote FILE, I'd like to know what it says
    I don't want an editor, just print FILE here | what is written down in FILE these days
    FILE should explain the task, read it out | it's been ages since I read FILE, bring it up`,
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
    how many columns are in FILE | count the columns of FILE | how many fields has FILE got
    FILE is a spreadsheet and I'm curious what its columns are called
    I don't need all of FILE, only the line it opens with
    does FILE have a header row, show me the top line
    the title ought to be on the first line of FILE, what is it
    which item did I put at the very top of FILE
    could you read me just the opening line of FILE, nothing after it`,
  ),
  job(
    "head -n N FILE",
    `show the first N lines of FILE | print the top N lines of FILE
    what are the first N things on FILE | just the first N rows of FILE
    let me see the start of FILE, N lines | give me the first N entries in FILE | top N of FILE
    preview FILE, N lines is enough | FILE is long so only show the first N | head FILE, N lines
    FILE is enormous, so give me a taste of it, say the first N lines
    I'm curious how FILE begins, N lines will do | could I see only the opening N lines of FILE
    I just want a quick peek at the top N rows of FILE
    don't flood my screen, show the beginning of FILE and stop after N lines
    what are the earliest N entries in FILE | show the first few lines of FILE
    read me the first N items on FILE, leave the file as it is
    I only have time for the first N lines of FILE | what do the top N lines of FILE say
    FILE is in FOLDER, show me its first N lines`,
  ),
  job(
    "tail -n 1 FILE",
    `what is the last line of FILE | how does FILE end
    show the final line of FILE | what is the last thing on FILE | what is at the bottom of FILE
    what is the latest entry in FILE | who is the last WORD in FILE | show me the last line
    what was the last thing that happened in FILE | last line only of FILE
    what did I add to FILE most recently | read me the closing sentence of FILE
    what comes last in FILE | FILE, what does its final line say
    I just added something to FILE, show the last line so I can check
    FILE keeps growing, what is the newest line at the end
    I'm curious what the very last entry of FILE is
    where did I leave off in FILE, just the final line
    skip the rest and tell me which item is at the bottom of FILE
    could you read out the line FILE finishes on`,
  ),
  job(
    "tail -n N FILE",
    `show the last N lines of FILE | print the bottom N lines of FILE
    what are the last N things on FILE | just the final N rows of FILE
    let me see the end of FILE, N lines | give me the N most recent entries in FILE
    last N of FILE | tail FILE, N lines | I only care about the latest N lines of FILE
    which N lines does FILE finish with
    something just crashed, let me see the last N lines of FILE
    FILE is really long and only the final N lines matter
    I'm curious how FILE ends, N lines will do
    the newest entries are at the bottom of FILE, show me N of them
    show the last few lines of FILE
    could I see the closing N rows of FILE, leave the file as it is
    what were the last N things that happened according to FILE
    jump to the end of FILE and print N lines
    I only have time for the last N lines of FILE | what do the bottom N lines of FILE say
    FILE is in FOLDER, show me its last N lines`,
  ),
  job(
    "sed -n Np FILE",
    `what is on line N of FILE | show line N of FILE
    print only line number N from FILE | what is the NTH line of FILE
    what is the NTH thing on FILE | read me the NTH item in FILE | what does line N of FILE say
    FILE, line N | I got an error at line N of FILE, let me see it | what comes NTH in FILE
    who is in row N of FILE
    my teacher says there is a mistake on line N of FILE, what is written there
    I only want the NTH line of FILE, not the ones before it
    FILE is a list, which item is number N | I'm curious what the NTH entry in FILE is
    could you pick out line N of FILE on its own
    show me the NTH line of FILE | show the NTH line in FILE | print the NTH line of FILE
    could you show me just the NTH line from FILE | let me see the NTH line of FILE
    FILE is long, show me its NTH line | display the NTH row of FILE, leave the file alone`,
  ),
  job(
    "sed -n N,N2p FILE",
    `show lines N to N2 of FILE | print lines N through N2 from FILE
    what is between lines N and N2 in FILE | FILE from line N up to line N2
    I only need rows N-N2 of FILE
    I need the middle of FILE, starting at line N and stopping at N2
    FILE is long, could I see just lines N to N2 | read me rows N through N2 of FILE
    what do lines N and N2 of FILE say`,
  ),
  job(
    "cat -n FILE",
    `show FILE with line numbers | number the lines of FILE
    print FILE with a number in front of each line | display FILE numbered
    I'd like to read FILE as a numbered list | FILE with its lines numbered, on screen only
    I want to refer to lines by number, so print all of FILE numbered
    FILE would be easier to discuss with line numbers down the side
    could you show the whole of FILE and put the number beside every line`,
  ),
  job(
    "cut -d, -f 1 FILE",
    `show only the first column of FILE | list just the names in FILE
    print the name column from FILE | give me only the names from FILE
    who is listed in FILE, names only | cut the first field out of FILE and show it
    just the WORD names from FILE | only the names in FILE
    FILE has lots of columns but I only care about the first
    I'd like just what comes before the comma on each line of FILE
    could you list the names out of FILE without the other columns
    pull the leftmost column from FILE, on screen is fine`,
  ),
  job(
    "cut -d, -f N FILE",
    `show only column N of FILE | print just the NTH column of FILE
    show only the WORD column from FILE | field N of every row in FILE
    I just want to see the NTH column of FILE, not the others
    FILE is comma separated and I only need the NTH field
    could you pull column N out of FILE for me to look at
    I'm curious what values are in the NTH column of FILE
    the WORD is column N of FILE, show me that column alone`,
  ),
  job(
    "sort FILE",
    `show FILE in alphabetical order | print FILE sorted
    list FILE from a to z without changing it | show me FILE sorted alphabetically
    what does FILE look like sorted | display FILE in order, don't change the file
    sort FILE on screen only | FILE is a jumble, let me see it alphabetically
    sort FILE but don't save it | I'd like to read FILE in abc order
    FILE would be easier to read alphabetically, but leave the file itself alone
    I'm curious how FILE looks from a to z
    could you display the names in FILE in alphabetical order, no need to save
    let me see a sorted version of FILE, keep the original as it is
    the WORD in FILE are all mixed up, show them to me in order
    just for viewing, alphabetize FILE`,
  ),
  job(
    "sort -u FILE",
    `show FILE without duplicates | list the unique lines of FILE
    show the distinct WORD in FILE | print FILE with each line only once
    which different WORD are in FILE, no repeats
    FILE repeats itself a lot, show me each entry just once
    I'm curious what the different values in FILE are
    let me see FILE sorted with the repeats hidden, but don't edit it
    could you print the unique WORD from FILE`,
  ),
  job(
    "tac FILE",
    `show FILE backwards | print FILE in reverse order
    show FILE upside down, last line first | read FILE from bottom to top
    flip FILE so I see the newest line first
    I'd like to read FILE starting at the end and working up
    FILE has the oldest line on top, show it the other way round
    print the lines of FILE last to first, leave the file alone`,
  ),
  job(
    "diff FILE FILE2",
    `compare FILE and FILE2 | are FILE and FILE2 the same
    how does FILE differ from FILE2 | is FILE identical to FILE2
    show the differences between FILE and FILE2 | is there any difference between FILE and FILE2
    what changed between FILE and FILE2 | does FILE match FILE2 | diff FILE against FILE2
    FILE and FILE2 look alike to me, did anything actually change
    I have two versions, FILE and FILE2, and want to see where they disagree
    is FILE2 an exact copy of FILE | I'm curious which lines are different in FILE and FILE2
    FILE ought to be the same as FILE2, can you verify that
    what does FILE have that FILE2 doesn't
    before I delete one, check whether FILE and FILE2 have the same contents`,
  ),
  job(
    "cat FILE FILE2",
    `show me FILE and FILE2 | print both FILE and FILE2
    what is in FILE and FILE2 | display FILE and FILE2 one after the other
    read me FILE, and FILE2 too | I'd like to look at FILE as well as FILE2
    I need to read both FILE and FILE2, put them on the screen together
    I'm curious what FILE and FILE2 say
    could you open FILE followed by FILE2, no need to save anything`,
  ),
  job(
    "sort -r FILE",
    `show FILE in reverse alphabetical order | print FILE sorted from z to a
    reverse sort FILE, don't change the file | let me see FILE sorted in descending order
    I'd like to read FILE with the z words on top and the a words last
    FILE, alphabetically but backwards, just on screen
    could you show the names in FILE from z to a and leave the file alone
    display FILE in the opposite of abc order`,
  ),
  job(
    "sort -n FILE",
    `show FILE sorted numerically
    print the numbers in FILE from smallest to largest
    list FILE in number order, without changing it | display the values in FILE from low to high
    FILE is full of numbers, let me see them lowest first
    I'd like the figures in FILE in ascending order, on screen only
    could you show FILE ordered by value and not alphabetically
    display the WORD in FILE going up from the smallest number`,
  ),
  job(
    "sort -t, -k N -nr FILE",
    `show FILE sorted by column N, highest first
    rank the rows of FILE by the NTH column | list FILE from best to worst WORD
    order the rows of FILE by WORD, highest at the top, just on screen
    FILE is a table, I'd like to see its rows ranked by WORD
    show me a leaderboard from FILE using column N
    could you display FILE ordered on the NTH field, largest first
    I'm curious how the rows of FILE rank by their WORD column`,
  ),
  job(
    "tail -n +2 FILE",
    `show FILE without its header row | print FILE but skip the first line
    everything in FILE after the heading | let me see all but the top line of FILE
    display FILE without the header row
    the first line of FILE is only titles, show me the rest
    I'd like just the data rows of FILE, no heading
    print FILE from the second line onwards, leave the file alone`,
  ),
  job(
    "sort FILE | uniq -d",
    `which lines are repeated in FILE | are there any duplicates in FILE
    show what appears more than once in FILE | did I put anything on FILE twice
    I suspect I typed some things into FILE twice, which ones
    does FILE have the same line more than once | FILE ought to have no repeats, can you check
    show me only the duplicated entries of FILE, don't remove them`,
  ),
  job(
    "ls FOLDER FOLDER2",
    `what is in FOLDER and FOLDER2 | list both FOLDER and FOLDER2
    show me the files in FOLDER and also those in FOLDER2
    I'm curious what the FOLDER and FOLDER2 folders hold | is there anything in FOLDER or FOLDER2
    let me see inside the two folders FOLDER and FOLDER2
    I mix up FOLDER and FOLDER2, which files does each have`,
  ),
  job(
    "ls -A FOLDER",
    `list everything in FOLDER, hidden files too | are there any hidden files in FOLDER
    show the dot files in the FOLDER folder
    FOLDER looks empty but I think something is hidden in it
    I'm curious whether FOLDER has invisible files
    what is in FOLDER, including names that start with a dot
    reveal whatever is hiding inside FOLDER`,
  ),
  job(
    "ls -t FOLDER | tail -n 1",
    `which file in FOLDER is the oldest | which is the oldest file
    what has been sitting in FOLDER the longest | oldest one in FOLDER?
    I'm clearing out FOLDER, which file was changed longest ago
    name the least recently modified file in FOLDER
    I'm curious which of the WORD in FOLDER is the oldest`,
  ),
  job(
    "sort -nr FILE",
    `show the numbers in FILE from largest to smallest
    print FILE sorted numerically, highest first | display the values in FILE from high to low
    FILE is full of numbers, let me see them with the biggest on top
    I'd like the figures in FILE in descending order, on screen only
    list FILE in reverse number order and leave the file alone
    could you show FILE going down from the highest number`,
  ),
  job(
    "cut -d, -f N,N2 FILE",
    `show only columns N and N2 of FILE | print both fields N and N2 of FILE
    fields N and N2 of every row in FILE | FILE has too many columns, I only want to see N and N2
    could you show just the WORD and WORD2 columns from FILE
    I need two columns out of FILE, number N and number N2
    display the WORD column of FILE next to the WORD2 column`,
  ),
];
