import { job } from "../job.ts";

export const READING_MODES = [
  job(
    "stat -c %A FILE",
    `what are the permissions on FILE | show the permissions of FILE
    what permissions does FILE have | check the permissions for FILE | is FILE executable
    who can read FILE | can other people write to FILE | show its permissions
    am I allowed to run FILE | what is the mode of FILE | show me the new permissions
    is FILE read-only | who is allowed to change FILE | permissions FILE | who has access to FILE
    is FILE private | can I edit FILE or is it locked | what rights does the group have on FILE
    check the rwx bits of FILE, don't change them | could anyone else see FILE
    can other users write to FILE at the moment | can my group read FILE | can anyone else open FILE
    show me that it worked`,
  ),
  job(
    "stat -c %A FOLDER",
    `what are the permissions on the FOLDER folder
    show the permissions of FOLDER itself | who can open the FOLDER folder
    is the FOLDER folder private | can other people get into FOLDER`,
  ),
  job(
    "stat -c %a FOLDER",
    `what are the permissions of the FOLDER folder as a number | show the octal mode of FOLDER
    numeric permissions for the FOLDER directory`,
  ),
  job(
    "stat -c %a FILE",
    `what are the permissions of FILE as a number
    show the numeric mode of FILE | give me the permissions of FILE in octal
    what is the three digit permission number for FILE | what chmod number does FILE have
    is FILE set to MODE | octal mode of FILE?`,
  ),
];

export const SETTING_MODES = [
  job(
    "chmod +x FILE",
    `make FILE executable | make FILE runnable | let me run FILE
    give FILE execute permission | FILE says permission denied, fix it so I can run it
    add the x permission to FILE | turn on the execute bit for FILE | I want to be able to run FILE
    mark FILE as a program | make it executable | allow everyone to execute FILE
    FILE won't run, sort out its permissions | FILE needs to be executable | chmod +x FILE
    set the executable flag on FILE | would you mind making FILE executable, without running it
    enable execution of FILE | I wrote FILE and want to launch it directly, allow that
    make my FILE executable, it's in the FOLDER folder | anyone should be able to run FILE`,
  ),
  job(
    "chmod u+x FILE",
    `make FILE executable for me only
    give only the owner execute permission on FILE | let just me run FILE, nobody else
    add execute for the user on FILE | the owner alone should get to execute FILE | u+x on FILE`,
  ),
  job(
    "chmod g+x FILE",
    `let my group run FILE | give the group execute permission on FILE
    people in my group should be able to execute FILE`,
  ),
  job(
    "chmod a-x FILE",
    `make FILE not executable | take away execute permission from FILE
    remove the x permission on FILE | FILE should no longer be runnable
    stop anyone from running FILE | turn off the execute bit on FILE
    FILE isn't a program, so it shouldn't be executable
    make sure nobody can execute FILE | no one should be able to run FILE`,
  ),
  job(
    "bash SCRIPT",
    `run SCRIPT | execute SCRIPT | run it | try it
    run the SCRIPT script and tell me what it prints | start SCRIPT | run it for me
    what happens, run SCRIPT | launch it | try running it | give SCRIPT a go
    I want to see the output of SCRIPT | fire up SCRIPT | test SCRIPT for me
    use bash to run SCRIPT`,
  ),
  job(
    "chmod +x SCRIPT && ./SCRIPT",
    `make SCRIPT executable and run it
    give SCRIPT execute permission, then run it | make SCRIPT runnable and then try it
    SCRIPT won't start, fix the permission and launch it`,
  ),
  job(
    "chmod MODE FILE",
    `set the permissions of FILE to MODE | chmod FILE to MODE
    give FILE MODE permissions | make FILE MODE | set FILE to MODE
    change the mode of FILE to MODE | FILE needs to be MODE | chmod MODE FILE | set it to MODE
    my worksheet says FILE must have mode MODE | MODE on FILE | apply MODE to FILE
    I'd like FILE to have permissions MODE | FILE is too open, lock it down to MODE
    put FILE back to MODE | use MODE for my FILE, it's in the FOLDER folder`,
  ),
  job(
    "chmod MODE FILE FILE2",
    `set FILE and FILE2 to MODE
    give both FILE and FILE2 MODE permissions | FILE and FILE2 should both be MODE
    chmod MODE on FILE and FILE2
    set both FILE and FILE2 to MODE`,
  ),
  job(
    "chmod MODE FOLDER",
    `set the FOLDER folder to MODE
    give the FOLDER directory itself MODE permissions | chmod FOLDER to MODE
    FOLDER needs mode MODE, just the folder | apply MODE to the FOLDER directory
    permissions on FOLDER should be MODE`,
  ),
  job(
    "chmod MODE FOLDER/*",
    `set all the files in FOLDER to MODE
    give everything inside FOLDER MODE permissions | each file in FOLDER should be MODE`,
  ),
  job(
    "chmod go-rwx FILE",
    `make FILE private | only I should be able to read and write FILE
    nobody else should see FILE | stop other people from reading FILE
    lock FILE so just me can open it | take all permissions away from group and others on FILE
    nobody but me should be able to read FILE | keep FILE secret from everyone else
    make it private | make FILE for my eyes only | FILE is personal, keep others out of it
    I don't want anyone snooping in FILE | restrict FILE to its owner | owner only access for FILE
    block everyone except me from FILE | I'd rather my classmates couldn't read FILE
    make my FILE private, it's in the FOLDER folder`,
  ),
  job(
    "chmod go-rwx FOLDER",
    `make the FOLDER folder private | only I should be able to open FOLDER
    keep everyone else out of FOLDER | lock the FOLDER folder so nobody else can get in
    FOLDER is personal, shut others out | restrict the FOLDER directory to its owner
    nobody but me should look inside FOLDER
    stop others from entering FOLDER | remove all group and other access from FOLDER`,
  ),
  job(
    "chmod a-w FILE",
    `make FILE read-only | write-protect FILE
    protect FILE so even I can't change it | stop FILE from being edited
    nobody should be able to modify FILE | remove write permission from FILE
    lock FILE against changes | make it read only | I don't want to change FILE by accident
    take away write access to FILE for everyone | prevent anyone editing FILE
    FILE is final, freeze it | no more edits to FILE, by anyone
    I keep overwriting FILE, protect it | set FILE to readonly
    FILE should be readable but not writable | turn off writing on FILE
    make sure FILE can't be altered
    nobody, not even me, should have write permission on FILE | no one may write to FILE`,
  ),
  job(
    "chmod a-w FILE FILE2",
    `make FILE and FILE2 read-only | write-protect both FILE and FILE2
    nobody should be able to edit FILE or FILE2`,
  ),
  job(
    "chmod a-w FOLDER/*",
    `make all the files in FOLDER read-only
    write-protect everything inside FOLDER | no file in FOLDER should be editable`,
  ),
  job(
    "chmod u+w FILE",
    `make FILE writable again | let me edit FILE
    give me write permission on FILE | unlock FILE so I can change it
    FILE is read-only and I need to edit it | undo the write protection on FILE`,
  ),
  job(
    "chmod u-w FILE",
    `take away my own write permission on FILE
    remove the owner's write permission from FILE | the owner shouldn't be able to write to FILE`,
  ),
  job(
    "chmod 400 FILE",
    `only I can read FILE and nobody can write to it
    make FILE read-only for me and no access for anyone else
    FILE should be readable by the owner and nothing more
    lock FILE so only the owner can read it and no one can write`,
  ),
  job(
    "chmod 700 FILE",
    `only I should be able to read, write and run FILE
    give me full permissions on FILE and nothing to anyone else
    rwx for the owner of FILE, none for the rest`,
  ),
  job(
    "chmod a+r FILE",
    `let everyone read FILE | make FILE readable by all
    anybody should be able to see FILE | make FILE world readable
    my classmates can't open FILE, give them all read access | FILE should be public to read`,
  ),
  job(
    "chmod a+rw FILE",
    `everyone should be able to read and write FILE | let anybody edit FILE
    make FILE writable by everyone | give all users write permission on FILE
    allow everybody to change FILE | make FILE world writable
    open FILE up so all users can read and edit it
    everyone should be able to edit FILE`,
  ),
  job(
    "chmod 777 FILE",
    `give everyone full permissions on FILE
    let anybody read, write and execute FILE | FILE should be wide open, rwx for all`,
  ),
  job(
    "chmod g+w FILE",
    `let my group write to FILE | give the group write permission on FILE
    make FILE group writable | my group needs to edit FILE
    allow people in my group to change FILE | add write access for the group to FILE
    my team is in my group and has to be able to modify FILE | g+w on FILE
    share FILE with the group for editing`,
  ),
  job(
    "chmod g+w FOLDER",
    `let my group write to the FOLDER folder
    give the group write permission on FOLDER | my group should be able to add files to FOLDER
    make the FOLDER directory group writable`,
  ),
  job(
    "chmod o+w FILE",
    `let others write to FILE | give other users write permission on FILE
    people outside my group need to edit FILE`,
  ),
  job(
    "chmod g-r FILE",
    `take read permission away from the group on FILE
    stop my group from reading FILE | the group shouldn't be able to see FILE`,
  ),
  job(
    "chmod o-r FILE",
    `remove read permission for others on FILE
    others shouldn't read FILE, but my group still can
    stop people outside my group from reading FILE
    take away read access from others on FILE, leave the group alone
    FILE should not be world readable | o-r on FILE
    take read permission away from others on FILE | others can read FILE, stop that`,
  ),
  job(
    "chmod go-r FILE",
    `remove read permission from group and others on FILE
    take away read for the group and others from FILE
    neither group nor others should have the read bit on FILE`,
  ),
  job(
    "chmod MODE FOLDER/*.EXT",
    `set the EXT files in FOLDER to MODE
    chmod MODE every EXT in FOLDER | give all the EXT files in the FOLDER folder MODE permissions
    whatever ends in EXT in FOLDER should be MODE`,
  ),
  job(
    "chmod a-w FOLDER/*.EXT",
    `make the EXT files in FOLDER read-only
    write-protect every EXT in FOLDER | nobody should be able to change the EXT files in FOLDER
    remove write permission from all EXT files in the FOLDER folder`,
  ),
  job(
    "chmod +x FOLDER/*.EXT",
    `make the EXT files in FOLDER executable
    give every EXT in FOLDER execute permission
    I want to be able to run all the EXT scripts in FOLDER
    turn on the x bit for the EXT files in the FOLDER folder`,
  ),
  job(
    "chmod -R MODE FOLDER",
    `set FOLDER and everything in it to MODE
    recursively chmod FOLDER to MODE | apply MODE to FOLDER, subfolders included
    FOLDER should be MODE all the way down`,
  ),
  job(
    "chmod go-rwx FILE FILE2",
    `make FILE and FILE2 private
    only I should be able to read FILE and FILE2 | keep everyone else out of both FILE and FILE2
    FILE and FILE2 are personal, restrict them to me`,
  ),
];
