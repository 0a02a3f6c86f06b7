#!/bin/sh
# Installs the pinned tools, unless they are there already, and compares the guard's verdicts with their exit codes.
# Needs git, make and micromamba. Its arguments go to vitest.
set -eu
cd "$(dirname "$0")"
pins=$(cat package-lock.json conda.txt | cksum)
if [ "$(cat node_modules/.pins 2>/dev/null)" != "$pins" ]; then
  npm ci --prefer-offline --no-audit --no-fund
  micromamba create -y -q -p "$PWD/node_modules/.conda" -c conda-forge -f conda.txt
  echo "$pins" >node_modules/.pins
fi
cd ../..
exec node_modules/.bin/vitest run --config test/tools/vitest.config.mjs "$@"
