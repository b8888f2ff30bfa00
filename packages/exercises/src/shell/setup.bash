# What an exercise's setup.sh can call. Bash reseeds $RANDOM in every subshell, so the numbers come
# from a generator of our own (Park and Miller's), whose state is the variable _state.

_draw() { _state=$((_state * 48271 % 2147483647)); }

# number NAME LOW HIGH
number() {
  _draw
  printf -v "$1" %d $(($2 + _state % ($3 - ($2) + 1)))
}

# pick NAME CHOICE...
pick() {
  _draw
  local _at=$((2 + _state % ($# - 1)))
  printf -v "$1" %s "${!_at}"
}

# token NAME: eight characters that nobody could guess.
token() {
  _draw
  printf -v "$1" %08x "$_state"
}

# sample ARRAY COUNT CHOICE...: different choices, in a random order.
sample() {
  local -n _chosen=$1
  local _count=$2 _left=$(($# - 2)) _pool=("${@:3}") _at
  if ((_count > _left)); then
    echo "sample: $_count is more than the $_left choices" >&2
    return 1
  fi
  _chosen=()
  while ((_count-- > 0)); do
    _draw
    _at=$((_state % _left--))
    _chosen+=("${_pool[_at]}")
    _pool[_at]=${_pool[_left]}
  done
}

# shuffle: copies standard input to standard output, with its lines in a random order.
shuffle() {
  local _lines _mixed
  mapfile -t _lines
  sample _mixed "${#_lines[@]}" "${_lines[@]}"
  if ((${#_mixed[@]})); then printf '%s\n' "${_mixed[@]}"; fi
}

# key NAME [VALUE]: records a secret. Without VALUE, it is read from standard input.
key() { printf '%s%s=%s' "$_mark" "$1" "${2-$(cat)}" >&3; }

WORDS=(acorn alder amber anchor aspen badger basalt beacon birch bramble cedar cinder clover cobalt
  coral cricket dune ember falcon fern flint garnet ginger harbour hazel heron indigo ivory jasper
  juniper kestrel lantern larch lichen linnet maple marble nettle nutmeg onyx otter pebble pepper
  quartz quince raven saffron sorrel tansy thistle topaz umber velvet walnut willow yarrow zephyr)

# Commits get the same ids each time.
export GIT_AUTHOR_NAME=Staff GIT_AUTHOR_EMAIL=staff@example.org GIT_AUTHOR_DATE='1700000000 +0000'
export GIT_COMMITTER_NAME=Staff GIT_COMMITTER_EMAIL=staff@example.org
export GIT_COMMITTER_DATE=$GIT_AUTHOR_DATE
