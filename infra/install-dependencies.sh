#!/bin/sh
# Brings node_modules up to date with the lockfile. That includes Node 24, which npm scripts then
# find first on PATH, so this is the only part of Shellyard that runs on an older Node.
set -eu
cd "$(dirname "$0")/.."

# npm writes this file last, so an interrupted install is taken up again.
installed=node_modules/.package-lock.json
if [ ! -e "$installed" ] || [ package-lock.json -nt "$installed" ]; then
  echo "Installing dependencies…" >&2
  npm install --no-save --ignore-scripts --include=dev --include=optional \
    --no-audit --no-fund --loglevel=error >&2
  touch "$installed"
fi

# Every platform's Node package claims this link, and npm can remove it along with those it skips.
for node in node_modules/node-linux-*/bin/node node_modules/node-*darwin-*/bin/node; do
  if [ -x "$node" ] && [ ! -x node_modules/.bin/node ]; then
    ln -sf "../${node#node_modules/}" node_modules/.bin/node
  fi
done

version=$(PATH="$PWD/node_modules/.bin:$PATH" node --version)
major=${version%%.*}
if [ "${major#v}" -lt 24 ]; then
  echo "error: Shellyard needs Node 24, and has no copy for this platform. Install Node 24." >&2
  exit 1
fi
