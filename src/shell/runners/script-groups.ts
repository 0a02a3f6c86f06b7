// Programs that run several package scripts or commands together.

import { matchesPattern } from '../../patterns/shell.ts';
import type { Command } from '../command.ts';
import { scriptsOf } from '../packages.ts';
import {
  byName,
  missingTask,
  mutedBy,
  narrowing,
  type Runner,
  type Site,
  subjectTo,
  type Tracer,
  through,
} from '../site.ts';
import { programOf, readArguments, valuesOf, wordsOf } from '../words.ts';
import { readOptions, underOptions } from './options.ts';
import { packageAt, runPackageScript } from './package-script.ts';

/** In npm-run-all, "*" stops at a colon and "**" does not. */
function fits(name: string, pattern: string): boolean {
  return (
    matchesPattern(name, pattern) && (pattern.includes('**') || name.split(':').length === pattern.split(':').length)
  );
}

function runMatching(
  site: Site,
  tracer: Tracer,
  text: string,
  matches: (name: string, pattern: string) => boolean,
): Command[] {
  const [pattern = '', ...args] = wordsOf(text).filter((word) => word !== '--' && !/^\{.*\}$/.test(word));
  const folder = packageAt(site, tracer);
  if (folder === undefined) return [byName(site, 'npm', pattern)];
  const names = Object.keys(scriptsOf(tracer.tree, folder)).filter((name) => matches(name, pattern));
  if (names.length === 0) return [missingTask(site, 'npm', pattern)];
  return through(
    site,
    names.flatMap((name) => runPackageScript(site, tracer, folder, name, args)),
  );
}

export const runAll: Runner = (site, tracer) => {
  const read = readOptions('npm-run-all', site.argv.slice(1));
  const commands = read.operands.flatMap((text) => runMatching(site, tracer, text, fits));
  return underOptions('npm-run-all', read, site.at, commands);
};

/** `pnpm run "/^lint:/"`. Only the plain forms of the expression are understood, since no repository's is ever run. */
export function runByExpression(site: Site, tracer: Tracer, expression: string): Command[] {
  const source = expression.slice(1, -1).replaceAll('\\', '');
  const [, before = '', choices = '', after = ''] = /^([^()]*)(?:\((?:\?:)?([^()]*)\)([^()]*))?$/.exec(source) ?? [];
  const patterns = choices.split('|').flatMap((choice) => (before + choice + after).split('|'));
  const globs = patterns.map((each) => `*${each.replace(/(\.|\[[^\]]*\])[*+]/g, '*')}*`.replace(/^\*\^|\$\*$/g, ''));
  return runMatching(site, tracer, expression, (name) => globs.some((glob) => matchesPattern(name, glob)));
}

export const concurrently: Runner = (site, tracer) => {
  const read = readOptions('concurrently', site.argv.slice(1));
  const [success = 'all'] = valuesOf(read, '-s', '--success');
  const names = valuesOf(read, '-n', '--names').flatMap((each) => each.split(','));
  const all = read.operands.flatMap((text, index) => {
    const short = /^(?:npm|pnpm|yarn|bun|node):(.*)/.exec(text)?.[1];
    const omitted = short && /\(!([^)]*)\)/.exec(short)?.[1];
    const matches = (name: string, pattern: string): boolean =>
      matchesPattern(name, pattern) && !(omitted && name.includes(omitted));
    const commands = short
      ? runMatching(site, tracer, short.replace(/\(![^)]*\)/, ''), matches)
      : runText(site, tracer, text);
    const [, negated, chosen] = /^(!?)command-(.*)/.exec(success) ?? [];
    const counts = chosen === undefined || [`${index}`, names[index]].includes(chosen) !== Boolean(negated);
    const muted = { at: site.at, why: 'flag-ignores', text: `--success ${success}` } as const;
    return mutedBy(counts ? undefined : muted, commands);
  });
  // Which command ends first or last is not known.
  const race = /^(first|last)$/.test(success) && read.operands.length > 1 ? [narrowing('--success', success)] : [];
  return underOptions('concurrently', read, site.at, subjectTo(race, all));
};

const runText = (site: Site, tracer: Tracer, text: string): Command[] =>
  tracer.script({ text, at: site.at, cwd: site.cwd, env: site.env, oneLine: true });

/** GNU parallel, as in `parallel ::: "a b" c` and `parallel npm run ::: lint test`. */
export const parallel: Runner = (site, tracer) => {
  const split = site.argv.includes(':::') ? site.argv.indexOf(':::') : site.argv.length;
  const { operands, rest } = readArguments(
    site.argv.slice(1, split),
    wordsOf('-j --jobs -P --halt --timeout --retries'),
    1,
  );
  const template = [...operands, ...rest].join(' ');
  const inputs = split < site.argv.length ? site.argv.slice(split + 1) : ['${INPUT}'];
  return inputs.flatMap((input) =>
    runText(
      site,
      tracer,
      template.replace(/\{\}|$/, () => ` ${input}`),
    ),
  );
};

/** `cmd /c npm test` and `pwsh -Command "npm test"`, where the text is one plain command, which any shell reads alike. */
export const otherShell: Runner = (site, tracer) => {
  const start = site.argv.findIndex((word) => /^(\/c|-c|-command)$/i.test(word));
  const text = site.argv.slice(start + 1).join(' ');
  return start !== -1 && /^[\w ./:=@-]+$/.test(text) ? runText(site, tracer, text) : undefined;
};

/** Its last word is the test: a script's name or a command. */
export const withServer: Runner = (site, tracer) => {
  const last = site.argv.at(-1) ?? '';
  const text = /^(\d+|https?:.*|:\d+)$/.test(last) || site.argv.length < 3 ? 'test' : last;
  if (!text.includes(' ') && programOf(text) === text) return tracer.instead(site, ['npm', 'run', text]);
  return runText(site, tracer, text);
};
