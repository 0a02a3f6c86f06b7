#!/usr/bin/env node
try {
  require('../dist/launch.cjs');
} catch (error) {
  console.error(`✖ harness-guard could not run: ${error.message.split('\n')[0]}`);
  console.error('  Fix: install harness-guard again. In a checkout of its source, run "npm run build".');
  process.exitCode = 2;
}
