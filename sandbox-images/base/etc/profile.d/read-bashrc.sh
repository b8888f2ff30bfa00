# tmux and ssh start login shells, which leave it to the user's profile to read ~/.bashrc. The
# student's home starts with no profile.
if [ -n "${BASH-}" ] && [ -n "${PS1-}" ] && [ -r ~/.bashrc ] &&
  ! [ -e ~/.bash_profile ] && ! [ -e ~/.bash_login ] && ! [ -e ~/.profile ]; then
  . ~/.bashrc
fi
