"""The first process of a sandbox: serves commands, the terminal and files to one worker."""
