import { job } from "../job.ts";

export const MOVING = [
  job(
    "mv FILE NEW",
    `rename FILE to NEW | change the name of FILE to NEW | call FILE NEW instead
    FILE should be named NEW | give FILE the new name NEW | I want FILE to be called NEW
    rename it to NEW | rename the file FILE as NEW | FILE is a bad name, make it NEW
    fix the name of FILE so it is NEW | rename FILE so it has no space: NEW
    I'd rather FILE was named NEW | FILE has a typo in its name, it should be NEW
    would you mind renaming FILE to NEW | new name for FILE: NEW | from now on FILE is NEW
    relabel FILE as NEW | I named FILE wrong, I meant NEW | NEW would be a better name for FILE
    mv FILE NEW | switch the file name from FILE to NEW | move FILE to NEW
    FILE ought to be called NEW, the old name is confusing
    I've finished FILE, so change its name to NEW
    my teacher wants FILE handed in under the name NEW
    FILE doesn't tell me what it is, could you name it NEW
    I saved it as FILE by mistake, the name was supposed to be NEW
    rename FILE to NEW and leave FILE2 alone | I don't like the name FILE, let's go with NEW
    there's a file called FILE that needs renaming to NEW
    FILE should become NEW, same contents, just a different name
    I misspelled the file name FILE, correct it to NEW
    retitle FILE as NEW, I don't want two of them
    FILE isn't a draft any more, so it should go by NEW
    can you change what FILE is called, I was thinking NEW
    the name FILE is too long, shorten it to NEW | I keep mixing up FILE with FILE2, rename it NEW
    FILE is fine apart from its name, which needs to be NEW
    instead of FILE I'd like the file name to be NEW`,
  ),
  job(
    "mv FILE 'PHRASE.txt'",
    `rename FILE to PHRASE.txt
    call FILE PHRASE.txt instead, with the space
    I'd rather FILE had the name PHRASE.txt, spaces and all
    FILE ought to be named PHRASE.txt, with a space between the words
    change the name of FILE to PHRASE.txt, the space is on purpose
    give FILE a name with spaces in it: PHRASE.txt
    rename FILE as two separate words, PHRASE.txt`,
  ),
  job(
    "mv STEM.txt STEM.md",
    `change the extension of STEM.txt to .md
    rename STEM.txt so it ends in .md instead of .txt | make STEM.txt a .md file
    change the ending of STEM.txt from .txt to .md | STEM.txt should have the .md suffix
    give STEM.txt a .md extension
    STEM.txt has the wrong extension, it ought to be .md
    keep the name of STEM.txt but switch its ending to .md
    I saved STEM.txt as .txt when it was meant to be .md`,
  ),
  job(
    "mv FILE .FILE",
    `hide FILE | make FILE a hidden file
    put a dot in front of the name of FILE | turn FILE into a dotfile
    I don't want FILE to show up in ls, hide it
    FILE is a surprise, so can you make it hidden
    FILE ought to be invisible in a normal listing
    rename FILE to start with a dot so it's hidden`,
  ),
  job(
    "mv 'WORD WORD2.txt' WORD_WORD2.txt",
    `replace the space in the name of WORD WORD2.txt with an underscore
    swap the space for an underscore in the file name FILE
    rename FILE so it has an underscore instead of the space
    FILE has a space in its name, which is annoying, use an underscore
    the name of FILE ought to have underscores rather than spaces
    get rid of the space in the name of FILE, put an underscore there
    join the words in the name of WORD WORD2.txt with an underscore`,
  ),
  job(
    "mv FOLDER NAME",
    `rename the FOLDER folder to NAME
    I want the FOLDER folder to be called NAME instead | rename FOLDER to NAME
    change the name of the FOLDER directory to NAME | call the FOLDER folder NAME
    FOLDER should be named NAME | I'd rather the FOLDER folder was named NAME
    NAME is a better name for FOLDER | give FOLDER a new name: NAME
    FOLDER is a silly name, change it to NAME
    the FOLDER folder ought to be called NAME, keep what's inside
    I misspelled the folder FOLDER, it was meant to be NAME
    my FOLDER directory needs a clearer name, let's go with NAME
    FOLDER isn't just for WORD any more, so rename it NAME
    could FOLDER become NAME, same files, only a different name
    rename the directory FOLDER as NAME and leave FOLDER2 alone
    I called my folder FOLDER, but NAME makes more sense
    the folder named FOLDER needs renaming, make it NAME
    FOLDER is a confusing name for that directory, relabel it NAME`,
  ),
  job(
    "mv FILE FOLDER/",
    `move FILE into FOLDER | put FILE in the FOLDER folder
    move FILE to FOLDER | FILE belongs in FOLDER | send FILE over to FOLDER
    stick FILE inside FOLDER | file FILE away in FOLDER | move FILE into it | put FILE in there
    move FILE from FOLDER2 to FOLDER | take FILE out of FOLDER2 and put it in FOLDER
    drag FILE into FOLDER | move it to FOLDER | FILE should be in the FOLDER folder, move it there
    shift FILE to FOLDER | I'm done with FILE, it can go in FOLDER
    FILE is in the wrong place, it goes in FOLDER | would you mind moving FILE to FOLDER
    transfer FILE to FOLDER | tidy FILE away into FOLDER | relocate FILE to the FOLDER directory
    I'd rather keep FILE in FOLDER than here | drop FILE in FOLDER, don't leave a copy
    cut FILE and paste it in FOLDER | stash FILE under FOLDER
    FILE ended up in FOLDER2 by mistake, it should live in FOLDER | move the TGZ archive to FOLDER
    put ZIP in FOLDER
    FILE is lying around loose, it ought to be in FOLDER
    I saved FILE here by accident, can you get it into FOLDER
    FILE belongs with the other stuff in my FOLDER folder
    I'm tidying up, so put FILE away in FOLDER | move FILE to FOLDER and leave FILE2 where it is
    there's a FILE in FOLDER2 that needs to go to FOLDER
    my teacher wants FILE handed in to the FOLDER folder
    FILE shouldn't be out here, its place is inside FOLDER
    I've finished with FILE but don't delete it, just pop it in FOLDER
    the FOLDER folder is where FILE should live from now on
    FILE is in FOLDER2 at the moment, I want it in FOLDER instead
    could you take FILE over to FOLDER, keeping its name | get FILE out of my way and into FOLDER
    FILE is finished, so off it goes to FOLDER | why is FILE out here, put it in FOLDER please
    I keep that sort of thing in FOLDER, so move FILE there
    FILE is cluttering up my home folder, shove it in FOLDER
    I meant to save FILE in FOLDER, can you put it there instead
    the right place for FILE is the FOLDER directory | FILE in FOLDER2 really belongs in FOLDER`,
  ),
  job(
    "mv FILE FILE2 FOLDER/",
    `move FILE and FILE2 into FOLDER
    put both FILE and FILE2 in the FOLDER folder | move FILE and FILE2 there
    FILE and FILE2 belong in FOLDER | I'm done with FILE and FILE2, send them to FOLDER
    transfer FILE along with FILE2 to FOLDER
    FILE and FILE2 are lying around, they ought to be in FOLDER
    tidy FILE and FILE2 away into FOLDER and leave the rest alone
    FILE goes in FOLDER, and so does FILE2 | take FILE and FILE2 from FOLDER2 over to FOLDER
    I saved two files in the wrong place, FILE and FILE2, they go in FOLDER`,
  ),
  job(
    "mv FOLDER FOLDER2/",
    `move the FOLDER folder into FOLDER2
    put the whole FOLDER directory inside FOLDER2 | move FOLDER to the FOLDER2 folder
    FOLDER belongs under FOLDER2 | make FOLDER a subfolder of FOLDER2
    tuck FOLDER away in FOLDER2, folder and all
    the FOLDER folder ought to live inside FOLDER2 | nest FOLDER within FOLDER2, keeping its name
    I'm finished with FOLDER, so shift that entire folder to FOLDER2
    FOLDER is in the wrong place, the directory goes in FOLDER2`,
  ),
  job(
    "mv FILE FOLDER/NEW",
    `move FILE into FOLDER and call it NEW
    move FILE to FOLDER under the name NEW | put FILE in FOLDER and rename it to NEW
    move FILE to FOLDER as NEW | FILE should end up in FOLDER with the name NEW
    transfer FILE to FOLDER, renamed NEW
    FILE belongs in FOLDER, where it ought to be called NEW
    I'm done with FILE, file it away in FOLDER as NEW
    rename FILE to NEW and move it into FOLDER
    send FILE over to FOLDER with the new name NEW, no copy left here`,
  ),
  job(
    "mv FOLDER/*.EXT FOLDER2/",
    `move all the EXT files from FOLDER to FOLDER2
    put every EXT file in FOLDER into FOLDER2 | the EXT files in FOLDER belong in FOLDER2
    transfer just the EXT from FOLDER over to FOLDER2
    FOLDER has some EXT files that ought to be in FOLDER2 instead
    shift the EXT files out of FOLDER into FOLDER2 and leave the others alone
    anything ending in EXT in FOLDER should go to FOLDER2
    I saved my EXT files in FOLDER by mistake, send them to FOLDER2`,
  ),
  job(
    "mv *.EXT FOLDER/",
    `move all the EXT files into FOLDER | put every EXT file here in FOLDER
    move my EXT files to FOLDER | tidy the EXT files away into FOLDER
    gather whatever ends in EXT here into FOLDER
    there are EXT files lying all over this folder, put them in FOLDER
    all my EXT files belong in FOLDER | the loose EXT files ought to go in FOLDER, leave the rest
    I'm cleaning up, so shift anything ending in EXT to FOLDER`,
  ),
  job(
    "mv FOLDER/* FOLDER2/",
    `move everything in FOLDER to FOLDER2
    move all the files from FOLDER into FOLDER2 | empty FOLDER into FOLDER2
    transfer the contents of FOLDER to FOLDER2, not the folder itself
    whatever is inside FOLDER ought to be in FOLDER2 instead
    take every file out of FOLDER and put them in FOLDER2, the folder stays
    I've dealt with all the stuff in FOLDER, shift it all to FOLDER2
    all of the files in FOLDER belong in FOLDER2`,
  ),
  job(
    "mv FOLDER/BASENAME .",
    `move BASENAME out of FOLDER | bring BASENAME from FOLDER up here
    move BASENAME to my main folder | take BASENAME out of FOLDER and put it here
    get BASENAME out of FOLDER into this folder | move BASENAME to the current directory
    move BASENAME up to the top level | BASENAME shouldn't be in FOLDER, I want it here instead
    rescue BASENAME from FOLDER to where I am | pull BASENAME back out of FOLDER
    bring BASENAME up one level
    BASENAME is stuck in FOLDER, but it belongs out here
    I put BASENAME in FOLDER by mistake, can you bring it back
    BASENAME ought to be in my home folder rather than in FOLDER
    there's a BASENAME inside FOLDER, move it here and leave the others
    I still need BASENAME, so fish it out of FOLDER
    BASENAME got buried in FOLDER, move it up to where I am now
    I don't want BASENAME inside FOLDER, put it in the main folder`,
  ),
  job(
    "mkdir NAME && mv FILE NAME/",
    `make a folder called NAME and put FILE in it
    create a NAME folder, then move FILE into it | move FILE into a new folder called NAME
    put FILE in a new directory named NAME | give FILE a folder of its own, called NAME
    create a NAME folder and shift FILE there
    FILE belongs in a folder called NAME, which doesn't exist yet
    I'm getting organised, start a NAME folder and move FILE there
    FILE ought to live in a new NAME directory
    set up a new folder NAME and tuck FILE away inside`,
  ),
  job(
    "mkdir NAME && mv FILE FILE2 NAME/",
    `make a folder called NAME and move FILE and FILE2 into it
    put FILE and FILE2 in a new folder named NAME
    FILE and FILE2 belong together in a new folder called NAME
    create a NAME directory, then shift both FILE and FILE2 there
    move FILE and FILE2 to a NAME folder, you'll have to make it first
    group FILE and FILE2 in a new NAME folder, leave the rest alone
    I need a new folder NAME with FILE and FILE2 moved inside`,
  ),
  job(
    "mkdir NAME && cp FILE NAME/",
    `make a folder called NAME and copy FILE into it
    copy FILE into a new folder named NAME | create a NAME folder, then put a copy of FILE in it
    back up FILE in a new directory NAME
    a copy of FILE ought to go in a new folder called NAME
    set up a NAME directory with a duplicate of FILE inside, keep the original
    copy FILE to a NAME folder, which doesn't exist yet`,
  ),
  job(
    "cp FILE NEW",
    `copy FILE to NEW | make a copy of FILE called NEW | duplicate FILE as NEW
    back up FILE as NEW | duplicate FILE and name the copy NEW | save a backup of FILE named NEW
    I want a second copy of FILE, call it NEW | clone FILE to NEW
    make a spare FILE called NEW before I edit it | make a backup of FILE and call it NEW
    I might mess up FILE, so keep a copy as NEW | would you mind copying FILE to NEW
    NEW should be an exact copy of FILE | save FILE as NEW too, keeping the original
    use FILE as a template for NEW | cp FILE NEW | I need another FILE under the name NEW
    safety copy of FILE: NEW | FILE is important, snapshot it as NEW
    I'm about to change FILE, so save the current version as NEW first
    FILE took me ages, can I have a backup called NEW just in case
    there ought to be a duplicate of FILE named NEW
    copy FILE as NEW and leave the original alone
    I want to experiment on FILE, give me a copy NEW to play with
    make NEW with the same contents as FILE
    my friend wants FILE too, make them a copy named NEW | start a new file NEW as a copy of FILE
    FILE needs backing up, NEW is fine for the name
    I'd like to have both FILE and an identical file called NEW
    keep FILE as it is and give me a second one called NEW
    in case I break FILE, could you duplicate it to NEW
    I'll base NEW on FILE, so copy it under that name | FILE needs a twin named NEW
    can I get a copy of FILE, with NEW as its name`,
  ),
  job(
    "cp FILE FOLDER/",
    `copy FILE into FOLDER | put a copy of FILE in the FOLDER folder
    copy FILE to FOLDER, keep the original | back up FILE to FOLDER
    I want FILE in FOLDER as well as here | copy it into FOLDER | copy FILE there
    duplicate FILE into FOLDER | FOLDER needs its own copy of FILE
    FILE should be in FOLDER too, but leave it here | copy and paste FILE to FOLDER
    keep a spare of FILE in FOLDER | would you mind copying FILE over to FOLDER, don't move it
    copy FILE from FOLDER2 to FOLDER | save a backup of FILE in FOLDER, same name
    FILE is important, so a copy ought to go in FOLDER
    I'm scared of losing FILE, can you back it up in my FOLDER folder
    put FILE in FOLDER too, but the original has to stay where it is
    there's a FILE in FOLDER2, I'd like a duplicate of it in FOLDER
    my teacher wants a copy of FILE in FOLDER, and I keep mine
    copy FILE to FOLDER and leave FILE2 alone | a spare copy of FILE belongs in FOLDER
    FILE should be in both places, here and in FOLDER
    before I edit FILE, stash a copy in FOLDER just in case
    FOLDER is where my backups go, so copy FILE into it
    share FILE by putting a duplicate in FOLDER
    I still need FILE here, but FOLDER should get one too
    without moving FILE, get a copy of it into FOLDER`,
  ),
  job(
    "cp FILE FOLDER/NEW",
    `copy FILE into FOLDER as NEW
    put a copy of FILE in FOLDER and call it NEW | copy FILE to FOLDER under the name NEW
    keep a backup of FILE in FOLDER, named NEW | FOLDER needs a duplicate of FILE called NEW
    FILE ought to have a backup in FOLDER with the name NEW
    before I change FILE, save a copy of it inside FOLDER as NEW
    duplicate FILE to FOLDER/NEW and leave the original alone`,
  ),
  job(
    "cp FILE FILE2 FOLDER/",
    `copy FILE and FILE2 into FOLDER
    put copies of both FILE and FILE2 in FOLDER | back up FILE and FILE2 to FOLDER
    I want FILE and FILE2 in FOLDER too, keep the originals
    FILE and FILE2 are important, keep a spare of each in FOLDER
    FOLDER ought to have copies of FILE and FILE2
    duplicate both FILE and FILE2 into FOLDER, don't move them
    copy FILE along with FILE2 over to FOLDER just in case`,
  ),
  job(
    "cp FOLDER/BASENAME .",
    `copy BASENAME from FOLDER to here
    put a copy of BASENAME in this folder | copy BASENAME into the current directory
    copy BASENAME here under the same name
    I'd like my own copy of BASENAME from FOLDER where I am
    fetch a copy of BASENAME out of FOLDER, leave the original there
    duplicate FOLDER/BASENAME right here and keep its name
    there's a BASENAME in FOLDER, I'd like a copy out here to work on
    BASENAME should stay in FOLDER, but I want it here as well
    grab me a copy of BASENAME from FOLDER for my main folder`,
  ),
  job(
    "cp FOLDER/*.EXT FOLDER2/",
    `copy all the EXT files from FOLDER to FOLDER2
    copy every EXT in FOLDER into FOLDER2 | back up the EXT files of FOLDER in FOLDER2
    FOLDER2 needs copies of the EXT from FOLDER
    the EXT files in FOLDER ought to be in FOLDER2 as well, keep the originals
    FOLDER has some EXT files, put a copy of each in FOLDER2
    duplicate only what ends in EXT from FOLDER to FOLDER2`,
  ),
  job(
    "cp -r FOLDER NAME",
    `copy the FOLDER folder to NAME
    make a copy of the whole FOLDER folder called NAME | back up FOLDER as NAME
    duplicate the FOLDER directory and call it NAME | copy FOLDER and everything in it to NAME
    I want a backup of FOLDER named NAME | clone FOLDER as NAME, subfolders included
    I might break FOLDER, so keep a spare called NAME
    recursively copy FOLDER to a new folder NAME
    I'm about to reorganise FOLDER, so first make a full copy named NAME
    FOLDER ought to have a backup called NAME, with all its files
    make a second folder NAME that's identical to FOLDER
    duplicate my entire FOLDER as NAME and leave the original alone
    FOLDER is precious, can I have a safety copy under the name NAME
    I want to try things out on a duplicate of FOLDER, call it NAME
    NAME should be a complete copy of the FOLDER folder`,
  ),
  job(
    "cp -r FOLDER FOLDER2/",
    `copy the FOLDER folder into FOLDER2
    put a copy of the whole FOLDER directory inside FOLDER2 | back up all of FOLDER under FOLDER2
    I want the FOLDER folder in FOLDER2 too, keep the original
    a copy of the entire FOLDER folder ought to be kept in FOLDER2
    FOLDER is important, duplicate the folder into FOLDER2 just in case
    copy FOLDER over to FOLDER2, folder and all, don't move it
    FOLDER2 needs its own copy of the FOLDER directory`,
  ),
  job(
    "rm FILE",
    `delete FILE | remove FILE | get rid of FILE | throw away FILE
    erase the file called FILE | trash FILE | I don't need FILE any more
    delete FILE from the FOLDER folder | bin FILE | delete the original | remove it
    I made FILE by accident, delete it | remove the file FILE in FOLDER | delete the archive
    I'm done with FILE, bin it | FILE came out wrong so throw it out | would you mind deleting FILE
    FILE can go | I want FILE gone | chuck FILE | toss FILE, it's junk | rm FILE
    FILE is just taking up space, lose it | delete my FILE, it's in the FOLDER folder
    permanently destroy FILE | I have no use for FILE | delete the TGZ archive
    remove ZIP, I've unpacked it | delete only FILE, leave the others alone
    FILE shouldn't exist
    get rid of the file called NEW | delete NEW
    FILE is an old version that I never use, please delete it
    there's a FILE in FOLDER that ought to go | remove FILE but leave FILE2 alone
    I've handed in FILE already, so you can throw it away
    FILE was only a test, I don't want it lying around
    keep FILE2, it's just FILE that I want deleted | I'm tidying up and FILE is rubbish, scrap it
    FILE is a duplicate of FILE2, so get rid of FILE | wipe FILE off my computer for good
    in my FOLDER folder there is FILE, erase that one and keep the folder
    no point keeping FILE, discard the whole file
    FILE is left over from last year and needs deleting
    FILE is empty and useless, can you delete it | I downloaded FILE twice, remove that file
    nobody uses FILE these days, so it ought to be erased
    FILE in FOLDER is blurry, get rid of it but keep the other files
    I never meant to save FILE, please make it go away
    the file FILE is out of date, throw it out
    I'm running out of room, so delete that big FILE`,
  ),
  job(
    "rm FILE FILE2",
    `delete FILE and FILE2 | remove both FILE and FILE2
    get rid of FILE and FILE2 from FOLDER | FILE and FILE2 can both go
    I'm done with FILE and FILE2, throw them away | chuck FILE, and FILE2 too
    FILE and FILE2 are old junk, please erase them both | I need neither FILE nor FILE2 any more
    delete FILE and FILE2 but leave everything else alone
    two files in FOLDER ought to go, FILE and FILE2
    trash FILE along with FILE2, they were tests`,
  ),
  job(
    "rm FOLDER/*.EXT",
    `delete the EXT files in FOLDER | get rid of all the EXT files from FOLDER
    clean the EXT files out of FOLDER | remove everything ending in EXT in the FOLDER folder
    clear out the EXT files in FOLDER but keep the rest
    the EXT files in FOLDER are junk, bin them | no more EXT in FOLDER
    purge FOLDER of EXT files, don't touch anything else
    FOLDER is full of EXT files I never use, throw those away
    the EXT files in FOLDER ought to go, leave the other files alone
    something left a lot of EXT files in my FOLDER folder, please erase them
    inside FOLDER, delete only the ones that end in EXT
    I don't need any of the EXT in FOLDER any more
    FOLDER ought to have no EXT files in it, the rest can stay
    tidy up FOLDER by deleting its leftover EXT files`,
  ),
  job(
    "find . -name '*.EXT' -delete",
    `delete every EXT file, including those in subfolders
    remove all my EXT files wherever they are | get rid of all EXT files
    find the EXT files and delete them | EXT files are cluttering every folder, wipe them all out
    recursively delete whatever ends in EXT | I want no EXT files left anywhere
    there are EXT files scattered through my folders, delete every one
    the EXT files ought to go, however deep they are buried
    hunt down the EXT files in all directories and erase them, leave the rest`,
  ),
  job(
    "rm FOLDER/*",
    `delete all the files in FOLDER but leave the folder | empty the FOLDER folder
    clear out FOLDER, keep the folder itself | remove everything inside FOLDER but not the folder
    wipe the contents of the FOLDER directory | I want FOLDER empty, but still there
    throw out whatever is in FOLDER, the folder stays | clean out FOLDER so I can reuse it
    FOLDER is full of junk, delete what's inside but I still want the folder
    FOLDER ought to stay, only with no files in it
    get rid of every file in FOLDER, don't remove the directory
    I've been through the stuff in FOLDER, so please empty it out`,
  ),
  job(
    "rm -r FOLDER",
    `delete the FOLDER folder | remove the FOLDER directory and everything in it
    get rid of FOLDER | throw away the whole FOLDER folder
    I don't need the FOLDER folder any more | erase FOLDER with all its files | delete the folder
    I'm done with FOLDER, bin the lot | FOLDER can go, contents and all
    I want the FOLDER directory gone | recursively remove FOLDER
    would you mind deleting FOLDER completely | nuke FOLDER
    FOLDER is from last year and I never open it, delete the entire folder
    the FOLDER directory ought to go, along with whatever is inside
    remove the FOLDER folder but leave FOLDER2 alone
    that project is over, so wipe out FOLDER, files and all
    FOLDER is just wasting space, trash the whole thing
    there's an old FOLDER folder inside FOLDER2, get rid of it
    I know FOLDER isn't empty, delete it anyway
    nothing in FOLDER is worth keeping, and the folder can go too
    I've backed up FOLDER already, so remove the directory
    scrap my FOLDER folder, including its subfolders`,
  ),
  job(
    "mv FOLDER/BASENAME FOLDER/NEW",
    `rename BASENAME in FOLDER to NEW
    in the FOLDER folder, change the name of BASENAME to NEW
    call BASENAME in FOLDER NEW instead, keep it there
    rename my BASENAME to NEW, it's in FOLDER and should stay there
    give FOLDER/BASENAME the name NEW without moving it | rename BASENAME to NEW, same folder
    there's a BASENAME in FOLDER that ought to be called NEW
    BASENAME in my FOLDER folder has a bad name, change it to NEW
    the file BASENAME inside FOLDER should be named NEW, leave it where it is
    FOLDER has a file BASENAME, please rename that to NEW
    I misnamed BASENAME in FOLDER, it was meant to be NEW
    go into FOLDER and rename BASENAME as NEW
    the BASENAME that's in FOLDER needs a better name, NEW`,
  ),
  job(
    "cp FOLDER/BASENAME FOLDER/NEW",
    `duplicate BASENAME in FOLDER as NEW, in the same folder
    make a copy of FOLDER/BASENAME next to it, called NEW | inside FOLDER, copy BASENAME to NEW
    back up BASENAME as NEW beside the original in FOLDER
    there's a BASENAME in FOLDER, make a copy called NEW right beside it
    BASENAME in FOLDER ought to have a backup named NEW in that same folder
    before I edit BASENAME in FOLDER, save a duplicate there as NEW`,
  ),
  job(
    "mv FOLDER/*.EXT .",
    `move the EXT files from FOLDER to here
    bring every EXT in FOLDER up into this folder
    take all the EXT files out of FOLDER and put them where I am
    the EXT files in FOLDER belong in the current directory
    FOLDER has some EXT files that ought to be out here instead
    pull the EXT files out of FOLDER into my main folder, leave the rest
    I put my EXT files in FOLDER by mistake, bring them back here`,
  ),
  job(
    "cp *.EXT FOLDER/",
    `copy all the EXT files here into FOLDER | back up my EXT files to FOLDER
    put a copy of every EXT file in FOLDER
    FOLDER needs copies of the EXT files from this folder
    my EXT files ought to be in FOLDER as well, keep the originals here
    I'm scared of losing the EXT files, save a spare of each in FOLDER
    duplicate anything here ending in EXT into FOLDER`,
  ),
  job(
    "cp FILE FILE2",
    `overwrite FILE2 with a copy of FILE | restore FILE2 from FILE
    copy FILE over FILE2 | replace the contents of FILE2 with those of FILE
    I ruined FILE2, put it back from the backup FILE
    FILE2 is out of date, it ought to be an exact copy of FILE
    FILE is the good version, so copy it on top of FILE2`,
  ),
  job(
    "rm *.EXT",
    `delete the EXT files in this folder only
    remove the EXT files here, not in subfolders | get rid of every EXT in the current directory
    bin the EXT files right here
    the EXT files lying here are junk, delete them but leave the subfolders alone
    this folder ought to have no EXT files, erase the ones at the top level
    I don't need the EXT files where I am, throw them away`,
  ),
  job(
    "rmdir FOLDER",
    `remove the empty folder FOLDER | delete FOLDER only if it is empty
    FOLDER has nothing in it, so get rid of it | rmdir FOLDER
    I made FOLDER by mistake and never put anything in it, remove it
    the FOLDER directory is empty now, so it can go
    there's an empty folder called FOLDER that ought to be deleted`,
  ),
  job(
    "cp FOLDER/* FOLDER2/",
    `copy everything in FOLDER to FOLDER2 | copy all the files from FOLDER into FOLDER2
    put a copy of each file in FOLDER into FOLDER2 | back up the files inside FOLDER to FOLDER2
    copy the contents of FOLDER to FOLDER2, not the folder itself
    whatever is inside FOLDER ought to be in FOLDER2 as well, keep the originals
    FOLDER2 needs copies of all the files that are in FOLDER`,
  ),
  job(
    "mv FOLDER/* .",
    `move everything out of FOLDER into this folder | bring all the files in FOLDER up here
    take whatever is inside FOLDER and put it where I am
    empty FOLDER into the current directory
    the files in FOLDER all belong out here in my main folder
    I want the contents of FOLDER here instead, move them all up
    pull every file out of FOLDER to the top level`,
  ),
  job(
    "cp FOLDER/*.EXT .",
    `copy the EXT files from FOLDER to here
    put a copy of every EXT file in FOLDER in this folder
    I'd like copies of the EXT files from FOLDER where I am
    duplicate the EXT in FOLDER into the current directory
    the EXT files in FOLDER ought to be here as well, keep the originals
    FOLDER has some EXT files, copy them to my main folder
    fetch me a copy of whatever ends in EXT in FOLDER, right here`,
  ),
  job(
    "mkdir NAME && mv *.EXT NAME/",
    `make a folder called NAME and move all the EXT files into it
    put every EXT file in a new folder named NAME | my EXT files belong in a new NAME directory
    create a NAME folder, then shift the EXT files there
    gather the EXT files here into a new folder NAME, leave the rest alone
    the EXT files ought to have a folder of their own, called NAME
    move whatever ends in EXT to a NAME folder, which doesn't exist yet`,
  ),
  job(
    "rm *WORD*",
    `delete the files with WORD in their name | remove every file here whose name contains WORD
    get rid of all the files that have WORD in the file name
    any file named something with WORD is junk, bin them all
    the files with WORD in their names ought to go, leave the others alone
    I don't need the files whose names include WORD
    erase each file that has WORD as part of its name`,
  ),
];
