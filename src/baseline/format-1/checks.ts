import type { CheckKind } from '../../catalog/tool-schema.ts';
import { TOOLS } from '../../catalog/tools.ts';
import { checkName } from '../../harness/checks/name.ts';
import { installationName } from '../../judge/gate-settings/installation.ts';
import { MIN_LEVEL } from '../../judge/gate-settings/min-level.ts';
import type { Translation } from './translation.ts';

/** A tool that takes tasks is named with the kind, as in "gradle test". */
const isKnown = (tool: string, kind: string): boolean =>
  tool === 'bash -n' || TOOLS.some(({ name, tasks }) => tool === (tasks ? `${name} ${kind}` : name));

/** "ci test vitest: pull_request", "git hook lint eslint: pre-commit", "git hooks by husky: installed". */
export const checks: Translation = (subject, facet, strength) => {
  if (subject === 'ci harness level') return { [MIN_LEVEL]: strength };
  if (subject.startsWith('git hooks by '))
    return { [installationName(subject.slice('git hooks by '.length))]: strength };
  const [, gate, kind = '', tool = ''] = /^(ci|git hook) (\w+) (.+)$/s.exec(subject) ?? [];
  if (!gate) return undefined;
  // Unread code had the kind that its name suggested.
  const known = isKnown(tool, kind) ? (kind as CheckKind) : 'custom';
  return { [checkName(gate === 'ci' ? 'ci' : 'git-hooks', facet, known, tool)]: strength };
};
