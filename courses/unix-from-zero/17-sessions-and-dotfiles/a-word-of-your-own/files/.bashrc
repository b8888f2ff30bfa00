# Each new shell runs this file.
export STUDIO=riverside
