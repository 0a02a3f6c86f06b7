// Runners whose tasks are code, which is never run. Their tasks are judged by name.
import { byName, leaf, type Runner } from '../site.ts';
import { toolOf } from '../tools.ts';
import { assignmentOf, hasOption, programOf, readArguments, wordsOf } from '../words.ts';
import { onlyDescribes, readOptions, underOptions } from './options.ts';

/** rake, invoke, mage, gulp and their kin. */
export const namedTasks: Runner = (call) => {
  const program = programOf(call.argv[0] ?? '');
  const runner = program === 'rake' ? program : 'invoke';
  const read = readOptions(runner, call.argv.slice(1));
  if (onlyDescribes(runner, read)) return [leaf(call, program, 'inert')];
  const site = { ...call, argv: [program, ...read.operands, ...read.rest] };
  const names = read.operands.filter((word) => !assignmentOf(word));
  // By custom, rake's default task runs the tests.
  const commands = (names.length > 0 ? names : [program === 'rake' ? 'test' : '']).map((name) =>
    /^(db|assets):/.test(name) ? leaf(site, program, 'inert') : byName(site, program, name),
  );
  return underOptions(runner, read, site.at, commands);
};

/** `nox -s lint tests`. With no session, or one named after an interpreter, it runs the tests. */
export const nox: Runner = (site) => {
  const read = readArguments(site.argv.slice(1), wordsOf('-p --python -f --noxfile -db --default-venv-backend'));
  if (hasOption(read, '-l', '--list', '--version', '--install-only')) return [leaf(site, 'nox', 'inert')];
  const names = [
    ...read.operands,
    ...read.options.filter(([name]) => /^--sessions?$/.test(name)).map(([, value]) => value),
  ].filter(Boolean);
  return (names.length > 0 ? names : ['test']).map((name) => {
    const command = byName(site, 'nox', name.replace(/(-[\d.]+|\(.*)$/, ''));
    const kinds = wordsOf(toolOf([name])?.kinds) as typeof command.kinds;
    return kinds.length > 0 ? { ...command, role: 'check', kinds } : command;
  });
};
