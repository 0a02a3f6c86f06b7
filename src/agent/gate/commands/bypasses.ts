// The ways around the guard: those in the table, and those that a table of options cannot describe.
import table from '../../../../policies/gate/bypasses.yml';
import { assignmentOf } from '../../../shell/words.ts';
import { headingOf } from './dangerous.ts';
import { settingChangedBy } from './git.ts';
import { isAmong, PROGRAMS } from './programs.ts';
import type { Run } from './run.ts';

/** An included file may set the hooks path too. */
const HOOK_SETTINGS = /^(core\.hookspath|include\.path|includeif\..*\.path|hook\..*\.enabled)(=|$)/i;

const COMMITS_THROUGH_GIT = /^(gh pr create|(npm|pnpm|yarn|lerna) version|cz|gt)( |$)/;
const FORCING_SETTINGS = /^remote\..*\.(mirror(=true|$)|push=\+)/i;

function switchIn(env: Run['env']): string | undefined {
  const switches = Object.entries(PROGRAMS.hookSwitches);
  return switches.find(([name, values]) => env[name] !== undefined && new RegExp(values).test(env[name]))?.[0];
}

/** An alias may, too. */
const runsGitHooks = ({ program, args: [subcommand = 'help'] }: Run): boolean =>
  program === 'git' && (isAmong('gitCommandsWithHooks', subcommand) || !isAmong('gitCommands', subcommand));

export const commitsOrPushes = (run: Run): boolean =>
  runsGitHooks(run) || COMMITS_THROUGH_GIT.test(`${run.program} ${run.args.join(' ')}`);

/** Completes a sentence about the command. @param isLast Nothing comes after it, so an export is meant for later. */
export function bypassIn(run: Run, isLast: boolean): string | undefined {
  const { program, args, env, gitConfig = [] } = run;
  const listed = headingOf(table, run);
  if (listed) return listed;
  const exported = isLast && program === 'export' ? args.flatMap((word) => [assignmentOf(word) ?? []]) : [];
  const commits = commitsOrPushes(run) || program === 'harness-guard';
  const variable = switchIn(commits ? env : Object.fromEntries(exported));
  if (variable) return `switches hooks off with ${variable}`;
  if (runsGitHooks(run) && gitConfig.some((setting) => HOOK_SETTINGS.test(setting))) return 'skips the git hooks';
  if (args[0] === 'push' && gitConfig.some((setting) => FORCING_SETTINGS.test(setting))) return 'forces the push';
  const [key = ''] = settingChangedBy(run) ?? [];
  return HOOK_SETTINGS.test(key) || key === 'core' ? 'changes which hooks git runs' : undefined;
}

export const acceptsLoss = ({ program, args }: Run): boolean =>
  program === 'harness-guard' &&
  args[0] === 'baseline' &&
  (args.includes('--lower') || args.includes('--not-a-loss')) &&
  !args.includes('--help');
