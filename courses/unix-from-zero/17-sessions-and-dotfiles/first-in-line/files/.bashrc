# Each new shell runs this file.
export PATH="$HOME/old-tools:$PATH"
