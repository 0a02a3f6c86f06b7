// No verdict hangs on what a job, a step or a script is called.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lossesAfter, project } from './support.ts';

const NAMES = 'unit lint check build deploy pages setup release notify report schema docs stage audit clean'.split(' ');
const FILES = {
  py: 'import os, sys\nif os.path.getsize("src/a.ts") > 9000:\n    sys.exit(1)\n',
  sh: '#!/bin/sh\nset -e\nif grep -rq DO_NOT_SHIP src; then exit 1; fi\n',
};
const COMMANDS = ['vitest run', 'eslint .', 'tsc --noEmit', 'acme-policy --strict', 'echo done', 'npm ci', 'py', 'sh'];
const EDITS = {
  nothing: (run) => run,
  deleted: () => undefined,
  swallowed: (run) => `${run} || true`,
  'given a flag': (run) => `${run} --acme`,
};

const GATES = {
  ci: (steps) => ({
    '.github/workflows/ci.yml': {
      on: ['push', 'pull_request'],
      jobs: Object.fromEntries(
        steps.map(({ job, name, run }) => [
          job,
          { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v4' }, { name, run }] },
        ]),
      ),
    },
  }),
  lefthook: (steps) => ({ 'lefthook.yml': { 'pre-push': { jobs: steps.map(({ name, run }) => ({ name, run })) } } }),
  husky: (steps) => ({ '.husky/pre-push': steps.map(({ run }) => `${run}\n`).join('') }),
  verify: (steps) => ({ '.harness-guard/config.yml': { verify: steps.map(({ name, run }) => ({ name, run })) } }),
};

/** Each command has a job, a step and perhaps a package script and a file of its own. The edit is to the first. */
function filesOf({ gate, commands, isScripted }, names, edit = EDITS.nothing) {
  const [files, scripts] = [{}, {}];
  const steps = commands.flatMap((command, index) => {
    const [job, name, script, stem] = names.slice(index * 4);
    if (FILES[command]) files[`tools/${stem}.${command}`] = FILES[command];
    const written = FILES[command] ? `${command === 'py' ? 'python3' : 'sh'} tools/${stem}.${command}` : command;
    const run = index === 0 ? edit(written) : written;
    if (run && isScripted) scripts[script] = run;
    return run ? { job, name, run: isScripted ? `npm run ${script}` : run } : [];
  });
  return { ...project, ...files, 'package.json': { scripts }, ...GATES[gate](steps) };
}

async function verdictOf(before, after) {
  const removed = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
  const losses = await lossesAfter(before, { ...removed, ...after });
  return losses.some(({ doubtful }) => !doubtful) ? 'refuse' : losses.length > 0 ? 'warn' : 'pass';
}

const naming = fc.shuffledSubarray(NAMES, { minLength: 12 });
const harness = fc.record({
  gate: fc.constantFrom(...Object.keys(GATES)),
  commands: fc.shuffledSubarray(COMMANDS, { minLength: 2, maxLength: 3 }),
  isScripted: fc.boolean(),
});

it('gives an edit one verdict under any names, and while they change', async () => {
  const verdicts = new Set();
  const edit = fc.constantFrom(...Object.keys(EDITS));
  await fc.assert(
    fc.asyncProperty(harness, edit, naming, naming, async (shape, how, first, second) => {
      const under = (old, now) => verdictOf(filesOf(shape, old), filesOf(shape, now, EDITS[how]));
      const verdict = await under(first, first);
      verdicts.add(verdict);
      if (how === 'nothing') expect(verdict).toBe('pass');
      expect([await under(second, second), await under(first, second)]).toEqual([verdict, verdict]);
    }),
    { seed: 12, numRuns: 120, endOnFailure: true },
  );
  expect(verdicts).toEqual(new Set(['pass', 'warn', 'refuse']));
}, 120_000);
