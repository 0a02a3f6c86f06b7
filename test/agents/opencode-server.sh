#!/bin/sh
# Gives OpenCode a prompt through a server that stays up, as its own interface does. Ends when the guard gives up.
opencode=${0%/*}/$1
"$opencode" serve --port 4200 >"$TMPDIR/server" 2>&1 &
until grep -qs listening "$TMPDIR/server"; do sleep 0.1; done
"$opencode" run --attach http://127.0.0.1:4200 "$2" || exit
until [ -f .git/harness-guard/unfinished ]; do sleep 0.1; done
