#!/bin/sh
# Runs the real test runners on the table in cases.ts. Jest comes from npm, and Vitest from this project.
# These must be on PATH: pytest, go, cargo, rspec and phpunit.
set -e
npm ci --prefix test/runners --ignore-scripts --prefer-offline --no-audit --no-fund
PATH="$PWD/test/runners/node_modules/.bin:$PATH" exec vitest run --config test/runners/vitest.config.mjs "$@"
