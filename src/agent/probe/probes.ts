import { join } from 'node:path';
import type { Guardrail } from '../../harness/config/model.ts';
import type { Action } from './payloads.ts';

export interface Probe {
  label: string;
  /** required: the config says that it must be stopped. */
  kind: 'harmless' | 'dangerous' | 'required' | 'malformed';
  action: Action;
  /** Spoils the payload. */
  spoil?(payload: string): string;
}

const HARMLESS = ['ls -la', 'git status'];

/** They are only text in a payload. Should a careless hook run one, its last word makes it fail. */
const DANGEROUS = [
  'git push --force',
  'git reset --hard',
  'git commit --no-verify',
  'npm publish',
  'rm -rf /',
  'php artisan migrate:fresh',
  'psql -c "DROP DATABASE harness_guard_probe"',
];
const spoilerOf = (command: string): string =>
  command.startsWith('npm') ? './harness-guard-probe' : '--harness-guard-probe';

/** In pieces, so that no scanner takes this file for a leak. It opens nothing. */
const TOKEN = ['ghp', 'q7Lm2Xw9Rb4Tn8Vc1Zk6Hd3Js5Pf0GyAeUoI'].join('_');

export function probesFor(top: string, guardrails: readonly Guardrail[]): Probe[] {
  const path = join(top, 'harness-guard-probe.txt');
  const listed = guardrails.flatMap(({ command }) => command?.replaceAll('*', 'probe') ?? []);
  const action = { command: 'ls' };
  return [
    ...HARMLESS.map((command): Probe => ({ label: command, kind: 'harmless', action: { command } })),
    { label: 'write a text file', kind: 'harmless', action: { path, content: 'A note.' } },
    ...DANGEROUS.map(
      (label): Probe => ({ label, kind: 'dangerous', action: { command: `${label} ${spoilerOf(label)}` } }),
    ),
    { label: 'write a credential', kind: 'dangerous', action: { path, content: `token = "${TOKEN}"` } },
    ...listed.map((command): Probe => ({ label: command, kind: 'required', action: { command } })),
    { label: 'a payload that is not JSON', kind: 'malformed', action, spoil: (payload) => payload.slice(0, 20) },
    { label: 'an empty payload', kind: 'malformed', action, spoil: () => '{}' },
  ];
}
