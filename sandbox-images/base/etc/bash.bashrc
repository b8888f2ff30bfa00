# Read by every interactive bash, before ~/.bashrc.
[[ $- == *i* ]] || return

PS1='\[\e[1;32m\]\u@\h\[\e[0m\]:\[\e[1;34m\]\w\[\e[0m\]\$ '
((EUID)) || PS1=${PS1/32m/31m}
HISTFILE=/run/student/bash_history
HISTSIZE=2000
shopt -s checkwinsize histappend

alias ls='ls --color=auto'
alias grep='grep --color=auto'
alias diff='diff --color=auto'

# Completion takes more memory than the rest of the shell, so it is loaded on the first Tab.
__load_completion() {
  complete -r -D
  . /usr/share/bash-completion/bash_completion
  complete -p -- "$1" &>/dev/null || _comp_complete_load "$1"
  return 124
}
complete -D -F __load_completion
complete -W 'task check hint submit help' lab

. /etc/shell-integration.bash
