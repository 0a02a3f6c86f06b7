import { GuardError, messageOf } from '../base/errors.ts';
import { printableLines } from '../base/text.ts';
import { unknownName } from '../formats/validate.ts';
import type { Change } from '../git/changes.ts';
import { type CliCommand, UsageError } from './command.ts';

/** Loaded on demand, so that a command starts up only what it uses. */
const COMMANDS: Record<string, [summary: string, load: () => Promise<CliCommand>]> = {
  install: ['wire the git hooks and record the first baseline', () => import('./commands/install.ts')],
  uninstall: ['unwire the hooks, or retire the guard for everyone', () => import('./commands/uninstall.ts')],
  check: ['judge the staged change, or a range of commits', () => import('./commands/check.ts')],
  baseline: ['lock in an improvement, accept a loss, or show the floor', () => import('./commands/baseline.ts')],
  verify: ['run the verify gate on the working tree', () => import('./commands/verify.ts')],
  status: ['show where each of several repositories stands', () => import('./commands/status.ts')],
  score: ['show the maturity level and what the next one needs', () => import('./commands/score.ts')],
  doctor: ['say whether the guard is live, and what is wrong', () => import('./commands/doctor.ts')],
  explain: ['explain a rule or a check of the score', () => import('./commands/explain.ts')],
  policy: ['fetch the shared policies that the config extends', () => import('./commands/policy.ts')],
  history: ['show the harness over time, and what would have been refused', () => import('./commands/history.ts')],
  add: ['write the next piece of the harness', () => import('./commands/add.ts')],
  probe: ["test the agents' gate hooks", () => import('./commands/probe.ts')],
  hook: ['what git calls', () => import('./commands/hook.ts')],
  agent: ['what coding agents call', () => import('./commands/agent.ts')],
};

const overview = (): string => `harness-guard keeps a coding-agent harness from getting weaker.

Usage: harness-guard COMMAND [OPTIONS]

${Object.entries(COMMANDS)
  .map(([name, [summary]]) => `  ${name.padEnd(11)}${summary}`)
  .join('\n')}

Start with "harness-guard install". Each command takes --help.
Exit status: 0 passes, 1 refuses, 2 is bad usage or a guard that could not run.`;

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h';

async function dispatch([name, ...args]: string[], staged?: Change[]): Promise<number> {
  if (name === 'help' && args[0]) return dispatch([args[0], '--help']);
  if (name === undefined || name === 'help' || isHelp(name)) {
    console.log(overview());
    return name === undefined ? 2 : 0;
  }
  if (name === '--version' || name === '-v') {
    console.log(VERSION);
    return 0;
  }
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name]?.[1] : undefined;
  if (!load) throw new UsageError(unknownName('command', name, Object.keys(COMMANDS)));
  const command = await load();
  if (!args.some(isHelp)) return command.run(args, staged);
  console.log(command.help);
  return 0;
}

function describeFailure(error: unknown, name = ''): string {
  if (error instanceof UsageError) {
    const command = Object.hasOwn(COMMANDS, name) ? `${name} ` : '';
    return `✖ harness-guard: ${error.message}\n  ${error.fix ?? `See "harness-guard ${command}--help".`}`;
  }
  const headline = `✖ harness-guard could not run: ${messageOf(error)}`;
  if (error instanceof GuardError) return error.fix ? `${headline}\n  Fix: ${error.fix}` : headline;
  if (error instanceof Error && 'syscall' in error) return headline;
  const trace = process.env.HARNESS_GUARD_DEBUG && error instanceof Error ? `\n${error.stack}` : '';
  return `${headline}\n  This is a fault in harness-guard ${VERSION} (Node ${process.version}). HARNESS_GUARD_DEBUG=1 shows where.${trace}`;
}

export const library = () => import('./library.ts');

export async function main(args: string[], staged?: Change[]): Promise<number> {
  try {
    return await dispatch(args, staged);
  } catch (error) {
    console.error(printableLines(describeFailure(error, args[0])));
    return 2;
  }
}
