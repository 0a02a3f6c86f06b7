#!/bin/sh
# Installs the pinned tools, unless they are there already, and compares the guard's verdicts with their exit codes.
# Needs Debian, git, make and micromamba. Its arguments go to vitest.
set -eu
cd "$(dirname "$0")"
# A Cargo that rustup installed does as well as Debian's.
packages=$(cat debian.txt; command -v cargo >/dev/null || echo cargo)
if ! echo "$packages" | xargs dpkg -s >/dev/null 2>&1; then
  apt-get update -qq
  echo "$packages" | xargs apt-get install -y -qq --no-install-recommends
fi
pins=$(cat package-lock.json conda.txt | cksum)
if [ "$(cat node_modules/.pins 2>/dev/null)" != "$pins" ]; then
  npm ci --prefer-offline --no-audit --no-fund
  micromamba create -y -q -p "$PWD/node_modules/.conda" -c conda-forge -f conda.txt
  echo "$pins" >node_modules/.pins
fi
cd ../..
exec node_modules/.bin/vitest run --config test/tools/vitest.config.mjs "$@"
