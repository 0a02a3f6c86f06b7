import { posix } from 'node:path';
import { aliasNamed } from '../../../git/working-state.ts';
import { commandLine, readArguments, valuesOf } from '../../../shell/words.ts';
import { argumentsOf, isSet, operandsOf } from './options.ts';
import { isAmong, optionsIn } from './programs.ts';
import type { Run } from './run.ts';

function configInEnvironment(env: Run['env']): string[] {
  const numbered = Object.entries(env).flatMap(([name, key]) =>
    name.startsWith('GIT_CONFIG_KEY_') ? `${key}=${env[name.replace('KEY', 'VALUE')] ?? ''}` : [],
  );
  // Such as: 'a.b'='c' 'd.e=f'
  const listed = env.GIT_CONFIG_PARAMETERS?.split(/' +'/).map((pair) => pair.replaceAll("'", ''));
  return [...numbered, ...(listed ?? [])];
}

/** Takes in the options that stand before the subcommand. */
export function withoutGitOptions(run: Run): Run {
  const read = readArguments(run.args, optionsIn('values', 'git'), 1);
  const cwd = valuesOf(read, '-C').reduce((from, to) => (/^[/~$]/.test(to) ? to : posix.join(from, to)), run.cwd);
  const gitConfig = [...configInEnvironment(run.env), ...valuesOf(read, '-c', '--config-env')];
  const workTree = valuesOf(read, '--work-tree')[0] ?? run.env.GIT_WORK_TREE;
  return { ...run, cwd, gitConfig, workTree, args: [...read.operands, ...read.rest] };
}

/** The key that "git config" would set or unset, in lower case, and its new value. */
export function settingChangedBy({ program, args: [subcommand, ...args] }: Run): [string, string?] | undefined {
  if (program !== 'git' || subcommand !== 'config') return undefined;
  const read = argumentsOf('git config', args);
  const operands = operandsOf(read);
  const verb = /^(set|unset|get|remove-section|rename-section)$/.test(operands[0] ?? '') ? operands.shift() : undefined;
  const [key, value] = operands;
  if (!key || verb === 'get' || isSet(read, '--get', '--get-all', '--get-regexp')) return undefined;
  const removes = verb || isSet(read, '--unset', '--unset-all', '--remove-section');
  return value !== undefined || removes ? [key.toLowerCase(), value] : undefined;
}

function aliasOf(name: string, { gitConfig = [], cwd }: Run): string | undefined {
  const key = `alias.${name.toLowerCase()}=`;
  const given = gitConfig.findLast((setting) => setting.toLowerCase().startsWith(key));
  if (given) return given.slice(key.length);
  return aliasNamed(cwd, name);
}

/** The shell text behind an alias, be it used or defined, and what git is told to run for each commit or submodule. */
export function scriptsRunByGit(run: Run): string[] {
  const [subcommand = '', ...args] = run.args;
  const git = commandLine(['git', ...(run.gitConfig ?? []).flatMap((setting) => ['-c', setting])]);
  const expanded = (alias: string): string => (alias.startsWith('!') ? alias.slice(1) : `${git} ${alias}`);
  if (subcommand && !isAmong('gitCommands', subcommand)) {
    const alias = aliasOf(subcommand, run);
    return alias ? [`${expanded(alias)} ${commandLine(args)}`] : [];
  }
  const [key, value] = settingChangedBy(run) ?? [];
  if (key?.startsWith('alias.') && value) return [expanded(value)];
  if (subcommand === 'rebase') return valuesOf(argumentsOf('git rebase', args), '-x', '--exec');
  const start =
    subcommand === 'submodule' ? args.indexOf('foreach') : subcommand === 'bisect' ? args.indexOf('run') : -1;
  return start === -1
    ? []
    : [
        args
          .slice(start + 1)
          .filter((word) => !/^--(recursive|quiet)$/.test(word))
          .join(' '),
      ];
}
