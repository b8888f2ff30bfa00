# Tells the worker what is typed, and lets it move the shell or put text at the prompt.
#
# The shell speaks in marks, which the worker takes out of the terminal's output:
#   ESC ] 7770 ; NONCE ; kind NONCE ; field NONCE ; field ... NONCE BEL
# The worker speaks by leaving a file in the terminal's folder and pressing a key that no keyboard has.

# Only on the lab's own terminals, or a log made by `script` would hold marks that `cat` replays.
for __lab_folder in /run/shellyard/terminal-* ''; do
  [[ -r $__lab_folder/tty && /proc/self/fd/2 -ef $(<"$__lab_folder/tty") ]] && break
done
[[ -n $__lab_folder ]] || return 0

__lab_nonce=$(<"$__lab_folder/nonce")

__lab_mark() {
  local IFS= fields=("${@:2}")
  builtin printf '\e]7770;%s;%s%s%s\a' \
    "$__lab_nonce" "$1" "${fields[*]/#/$__lab_nonce;}" "$__lab_nonce"
}

# Sets `cwd` to the directory with links resolved, without a fork where there is no link.
__lab_find_cwd() {
  cwd=${PWD-}
  local part=$cwd
  while [[ $part == /?* && -d $part && ! -L $part ]]; do part=${part%/*}; done
  [[ -z $part || $part == / ]] || cwd=$(builtin pwd -P) || cwd=${PWD-}
}

# Runs in a subshell, after a command has been read and before it starts.
__lab_report_command() {
  local status=$? cwd
  __lab_find_cwd
  builtin printf '\e]7770;%s;%s' "$__lab_nonce" "${1-start}"
  builtin printf "$__lab_nonce;%s" "$status" "$cwd" ''
  if [[ -o history ]]; then
    HISTTIMEFORMAT= builtin history 1
  else
    builtin printf '0  %s' "$__lab_typed"
  fi
  builtin printf '%s\a' "$__lab_nonce"
}

__lab_follow() {
  local number path
  { IFS= builtin read -rd '' number && IFS= builtin read -rd '' path; } <"$__lab_folder/cd" ||
    return 0
  [[ $number != "${__lab_followed-}" ]] || return 0
  __lab_followed=$number
  [[ ${1-} == skip || $path -ef . ]] || builtin cd -- "$path" || :
}

# A prompt hook cannot undo `set +o history`. While that holds, Enter notes each line itself.
__lab_bind_enter() {
  local action=accept-line keymap
  [[ -o history ]] || action='"\e[9014~\e[9012~"'
  [[ $action != "${__lab_enter-accept-line}" ]] || return 0
  __lab_enter=$action
  for keymap in emacs vi-insert vi-command; do
    builtin bind -m $keymap "\"\\C-m\": $action" "\"\\C-j\": $action"
  done
}

__lab_note_line() {
  __lab_typed+=$READLINE_LINE$'\n'
}

__lab_prompt() {
  local status=$? cwd
  # A line with a syntax error enters the history, but never starts.
  if ((status == 2 && !__lab_started && ${HISTCMD-0} != __lab_history)); then
    builtin printf %s "$(__lab_report_command rejected)"
  fi
  __lab_follow
  __lab_find_cwd
  [[ -z ${__lab_literal-} ]] || builtin set -H
  __lab_literal=

  # The history is where a command's text comes from, so it has to take every line as typed.
  __lab_bind_enter
  [[ ${HISTSIZE-} != 0 ]] || HISTSIZE=2000
  HISTCONTROL= HISTIGNORE=
  builtin shopt -s cmdhist lithist promptvars
  PS0='$({ __lab_report_command; } 2>/dev/null)${__lab_none[__lab_started=1]-}'
  [[ ${PS2-} == *"$__lab_more"* ]] || PS2="\\[$__lab_more\\]${PS2-}"
  __lab_started=0 __lab_history=${HISTCMD-0} __lab_typed=
  __lab_mark prompt "$status" "$cwd" "$__lab_followed"
}

__lab_follow_now() {
  local cwd
  __lab_follow
  __lab_find_cwd
  __lab_mark moved "$cwd" "$__lab_followed"
}

__lab_put_aside() {
  __lab_line=$READLINE_LINE __lab_point=$READLINE_POINT READLINE_LINE= READLINE_POINT=0
}

__lab_take_back() {
  READLINE_LINE=$__lab_line READLINE_POINT=$__lab_point
  __lab_keep_literal
}

# The tutor's `echo "Hi!!"` must run as it is shown, and not with the last command in place of `!!`.
__lab_keep_literal() {
  [[ $READLINE_LINE == *!* && $READLINE_LINE == "${__lab_suggestion-}" && -o histexpand ]] ||
    return 0
  __lab_literal=1
  builtin set +H
}

__lab_suggest() {
  if [[ -n $READLINE_LINE && $READLINE_LINE != "${__lab_suggestion-}" ]]; then
    __lab_mark suggested no
  else
    IFS= builtin read -rd '' __lab_suggestion <"$__lab_folder/suggestion"
    READLINE_LINE=$__lab_suggestion READLINE_POINT=${#__lab_suggestion}
    __lab_keep_literal
    __lab_mark suggested yes
  fi
}

for __lab_keymap in emacs vi-insert vi-command; do
  # 9001 draws a new prompt, which follows the tutor, and keeps what was half typed.
  bind -m $__lab_keymap '"\e[9001~": "\e[9011~\e[9012~\e[9013~"'
  bind -m $__lab_keymap -x '"\e[9011~": { __lab_put_aside; } 2>/dev/null'
  bind -m $__lab_keymap '"\e[9012~": accept-line'
  bind -m $__lab_keymap -x '"\e[9013~": { __lab_take_back; } 2>/dev/null'
  bind -m $__lab_keymap -x '"\e[9003~": { __lab_suggest; } >&2 2>/dev/null'
  # These two also run in the middle of a command, where bash cannot parse braces.
  bind -m $__lab_keymap -x '"\e[9014~": __lab_note_line 2>/dev/null'
  bind -m $__lab_keymap -x '"\e[9002~": __lab_follow_now >&2 2>/dev/null'
done
unset __lab_keymap

printf -v __lab_more '\e]7770;%s;more%s\a' "$__lab_nonce" "$__lab_nonce"
__lab_started=1 __lab_history=0 __lab_followed=
__lab_follow skip 2>/dev/null
# Not the first element, which a student's own PROMPT_COMMAND=... would replace.
PROMPT_COMMAND[99]='{ __lab_prompt; } >&2 2>/dev/null'
