import { traceCommands } from '../../src/shell/trace.ts';
import { readFrom } from '../support/memory.ts';

/** Traces text that stands on line 1 of ci.yml and runs under `set -e`. */
export const trace = (text, files = {}, more = {}) =>
  readFrom(files, (tree) =>
    traceCommands(tree, { text, at: { path: 'ci.yml', line: 1 }, cwd: '', errexit: true, ...more }),
  );

const place = ({ path, line }) => `${path}:${line}`;

/** Such as "vitest test in web muted at package.json:3". */
const summary = ({ tool, role, kinds, cwd, muted, missing }) =>
  [
    tool,
    role !== 'inert' && kinds.length > 0 ? kinds.join('+') : role,
    cwd && `in ${cwd}`,
    missing && 'missing',
    muted && `muted at ${place(muted.at)}`,
  ]
    .filter(Boolean)
    .join(' ');

export const summaries = async (...args) => (await trace(...args)).map(summary);

/** Where each check is written, after the calls that lead to it. */
export const routes = async (...args) =>
  (await trace(...args))
    .filter(({ role }) => role === 'check')
    .map(({ via, at, text }) => [...via, { text, at }].map((call) => `${call.text} (${place(call.at)})`).join(' > '));
