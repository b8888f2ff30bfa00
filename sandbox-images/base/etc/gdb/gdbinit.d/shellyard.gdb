# Docker does not let a program turn off address randomization, and gdb would warn at each `run`.
set disable-randomization off
