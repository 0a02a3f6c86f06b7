import { counted } from '../report/text.ts';
import type { Location, Tree } from '../snapshot/tree.ts';
import { redacted } from './redact.ts';
import { isEffectOf, isScoreRule } from './score-losses.ts';
import type { WeighedLoss } from './weigh.ts';

export interface Finding extends Location {
  rule: string;
  severity: 'block' | 'warn';
  message: string;
  fix: string;
  /** The line that it points at. */
  excerpt?: string;
}

const MAX_MESSAGES = 3;

function findingOf([first, ...others]: [WeighedLoss, ...WeighedLoss[]], tree: Tree): Finding {
  const { rule, severity, path, line, fix } = first;
  const messages = [...new Set([first, ...others].map(({ message }) => message))];
  const more = messages.length - MAX_MESSAGES;
  const shown = [
    ...messages.slice(0, MAX_MESSAGES),
    ...(more > 0 ? [`And ${counted(more, 'more loss', 'more losses')}.`] : []),
  ];
  const quoted = line !== undefined && ![first, ...others].some(({ secret }) => secret);
  const excerpt = quoted ? tree.text(path)?.split('\n', line)[line - 1]?.trim() : undefined;
  return {
    rule,
    severity,
    path,
    ...(line !== undefined && { line }),
    message: redacted(shown.join(' ')),
    fix: redacted(fix),
    ...(excerpt && { excerpt: redacted(excerpt) }),
  };
}

/** One cause is one finding: losses at one place are joined, and a lost level or check gives way to what caused it. */
export function findingsOf(losses: readonly WeighedLoss[], tree: Tree): Finding[] {
  const places = new Map<string, [WeighedLoss, ...WeighedLoss[]]>();
  const blockingFirst = ['block', 'warn'].flatMap((severity) => losses.filter((loss) => loss.severity === severity));
  for (const loss of blockingFirst) {
    const explains = (cause: WeighedLoss): boolean =>
      (cause.severity === 'block' || loss.severity === 'warn') && isEffectOf(loss, cause);
    if (isScoreRule(loss.rule) && losses.some(explains)) continue;
    const place = `${loss.path}\0${loss.line}`;
    const others = places.get(place);
    if (others) others.push(loss);
    else places.set(place, [loss]);
  }
  return [...places.values()].map((together) => findingOf(together, tree));
}
