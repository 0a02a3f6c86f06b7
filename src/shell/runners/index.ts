import { movedTo, type Runner } from '../site.ts';
import { isListed } from '../words.ts';
import { just } from './just.ts';
import { make } from './make.ts';
import { mise } from './mise.ts';
import { lerna, turbo } from './monorepo.ts';
import { namedTasks, nox } from './named-tasks.ts';
import { nx } from './nx.ts';
import { anyManager, nodeRun, packageManager } from './package-managers.ts';
import { concurrently, otherShell, parallel, runAll, withServer } from './script-groups.ts';
import { composer, deno, environmentRun, poe, taskipy } from './script-tables.ts';
import { taskfile } from './taskfile.ts';
import { tox } from './tox.ts';

/** `go -C api test` and `go test -C api` start in that folder. */
const goInFolder: Runner = (site, tracer) => {
  const flag = site.argv.indexOf('-C');
  if (flag !== 1 && flag !== 2) return undefined;
  return tracer.instead(movedTo(site, site.argv[flag + 1]), site.argv.toSpliced(flag, 2));
};

/** The programs whose work is defined in the repository. */
const RUNNERS: [programs: string, runner: Runner][] = [
  ['npm pnpm yarn bun', packageManager],
  ['node', nodeRun],
  ['nr vp', anyManager],
  ['npm-run-all npm-run-all2 run-s run-p', runAll],
  ['concurrently conc', concurrently],
  ['start-server-and-test start-test server-test', withServer],
  ['parallel', parallel],
  ['cmd pwsh powershell', otherShell],
  ['turbo', turbo],
  ['lerna', lerna],
  ['nx', nx],
  ['go', goInFolder],
  ['deno', deno],
  ['composer', composer],
  ['make gmake', make],
  ['just', just],
  ['task', taskipy],
  ['task go-task', taskfile],
  ['mise', mise],
  ['poe', poe],
  ['pdm rye hatch pipenv pixi', environmentRun],
  ['tox', tox],
  ['nox', nox],
  ['rake invoke inv mage gulp grunt doit', namedTasks],
];

export const runnersFor = (program: string): Runner[] =>
  RUNNERS.filter(([programs]) => isListed(programs, program)).map(([, runner]) => runner);
