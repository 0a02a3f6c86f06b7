#!/usr/bin/env bash
# Runs the journeys that ask most of git on the oldest git that the guard supports, and the tests in this folder.
# Needs micromamba and npm.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT

micromamba create -y -q -p "$tools/oldest" -c conda-forge git=2.30
micromamba create -y -q -p "$tools/too-old" -c conda-forge git=2.29
npm install --prefix "$tools" --no-audit --no-fund bun
mkdir "$tools/bin"
ln -s "$tools/oldest/bin/git" "$tools/bin/git"

export PATH="$tools/bin:$PATH" TOO_OLD_GIT="$tools/too-old/bin" BUN="$tools/node_modules/.bin/bun"
npx vitest run test/runtimes test/journeys/{awkward-states,team,verdict-rules}.test.ts "$@"
