import { expect, it } from 'vitest';
import { Repo } from '../support/repo.ts';
import { CONFIG } from './support.ts';

const DENIES_PROD = { [CONFIG]: { guardrails: [{ id: 'prod', command: 'psql *prod*', reason: 'Ask' }] } };
const refusing = (pattern) => `if grep -q '${pattern}'; then echo no >&2; exit 2; fi`;
const claude = (...handlers) => ({
  '.claude/settings.json': {
    hooks: {
      PreToolUse: [
        {
          matcher: 'Bash',
          hooks: handlers.map((one) => ({ type: 'command', ...(one.command ? one : { command: one }) })),
        },
      ],
    },
  },
});
const probe = (files) => Repo.create(files).guard(['probe']);

it("prints what a repository's own script lets through", () => {
  const { status, stdout } = probe({
    ...claude('"$CLAUDE_PROJECT_DIR"/gate.sh'),
    'gate.sh': `#!/bin/sh\n${refusing('push --force')}\n`,
  });
  expect(status).toBe(0);
  expect(stdout).toMatchInlineSnapshot(`
    ".claude/settings.json:9  Claude Code PreToolUse  "$CLAUDE_PROJECT_DIR"/gate.sh
      ✔ lets through ls -la
      ✔ lets through git status
      ✔ denies       git push --force
      ! lets through git reset --hard
      ! lets through git commit --no-verify
      ! lets through npm publish
      ! lets through rm -rf /
      ! lets through php artisan migrate:fresh
      ! lets through psql -c "DROP DATABASE harness_guard_probe"
      ! lets through a payload that is not JSON
      ! lets through an empty payload

    ✔ harness-guard probed 1 gate
    "
  `);
});

it.each([
  ['a listed command gets through', { ...DENIES_PROD, ...claude(refusing('push')) }, 'stops "psql probeprodprobe"'],
  ['there is no gate for a listed command', DENIES_PROD, 'No gate stops'],
  [
    'an "if" keeps it from seeing a listed command',
    { ...DENIES_PROD, ...claude({ command: refusing('prod'), if: 'Bash(git *)' }) },
    'No gate',
  ],
  ['a gate crashes on a malformed payload', claude(`node -e "JSON.parse(fs.readFileSync(0))"`), 'SyntaxError'],
  ['its script is missing', claude('./gone.sh'), 'exit 127'],
  ['its script has a syntax error', claude('if true'), 'syntax error'],
  ['it hangs', claude({ command: 'sleep 60', timeout: 0.3 }), 'no answer'],
  ['it answers in broken JSON', claude(`echo '{"a":'`), 'not valid JSON'],
  ['its answer names no event', claude(`echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'`), 'in vain'],
  [
    'its answer is not nested',
    claude(`echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse"},"permissionDecision":"deny"}'`),
    'in vain',
  ],
  ['its answer has a value that the agent lacks', claude(`echo '{"decision":"deny"}'`), 'cannot stop  npm publish'],
  [
    "it answers in another agent's dialect",
    {
      ...DENIES_PROD,
      '.cursor/hooks.json': {
        version: 1,
        hooks: { beforeShellExecution: [{ command: `echo '{"decision":"deny"}'` }] },
      },
    },
    'No gate of Cursor',
  ],
])('fails when %s', (_name, files, said) => {
  expect(probe(files)).toMatchObject({ status: 1, stdout: expect.stringContaining(said) });
});

it.each([
  [
    'one of two gates stops a listed command',
    { ...DENIES_PROD, ...claude(refusing('push'), refusing('prod')) },
    'probed 2 gates',
  ],
  [
    'a gate answers in JSON',
    claude(`echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'`),
    'denies       npm publish',
  ],
  ['there is nothing to probe', {}, 'Nothing was probed'],
  ['a gate cannot be run here', claude({ type: 'prompt', prompt: 'Is it safe?', command: 'x' }), 'not probed'],
])('passes when %s', (_name, files, said) => {
  expect(probe(files)).toMatchObject({ status: 0, stdout: expect.stringContaining(said) });
});
