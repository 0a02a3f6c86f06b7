import { groupBy } from '../../base/group-by.ts';
import { agentNamed } from '../../catalog/agents.ts';
import type { Switch } from '../../harness/permissions/switches.ts';
import type { PermissionFact, RuleFact, SwitchFact } from '../../judge/permissions/facts.ts';
import type { PermissionCause } from '../../judge/permissions/index.ts';
import { agentFaultWords } from './agent-faults.ts';
import { quotedList } from './lists.ts';
import type { Wording, Words } from './wording.ts';

const EFFECTS: Record<Switch['rule'], string> = {
  bypass: 'asks a person less often',
  sandbox: 'is confined less',
  'blanket-allow': 'has a blanket permission',
  'rule-lost': 'is restricted less',
  loosened: 'is checked less',
};

function stateOf({ key, found }: Switch): string {
  if (found.is === 'allowed') return `"${found.text}" is allowed without asking`;
  if (found.is === 'holds') return `${found.key ?? key} holds "${found.text}"`;
  return `${found.key ?? key} is ${found.text}`;
}

function switchWords({ setting, level }: SwitchFact, now?: Switch): Words {
  return {
    message: `${agentNamed(setting.tool).title} ${EFFECTS[setting.rule]}: ${now ? stateOf(now) : `${setting.key} is no longer set`}.`,
    fix:
      level > 0
        ? `Restore ${now?.found.key ?? setting.key}.`
        : 'Remove it, or keep it in your own settings, outside the repository.',
  };
}

function ruleMessage(lost: [RuleFact, ...RuleFact[]], { now, asks }: Extract<PermissionCause, { is: 'rule' }>): string {
  const [{ rule }] = lost;
  const { title } = agentNamed(rule.tool);
  const what = quotedList(
    lost.map((fact) => fact.rule.written),
    'rule',
  );
  if (asks) return `${title} now only asks about ${what}, which it denied.`;
  const less = now?.except
    ? `a "!" rule takes ${quotedList(now.except, 'path')} out of it`
    : `"${now?.written}" covers less`;
  return `${title} no longer ${rule.effect === 'deny' ? 'denies' : 'asks about'} ${now ? `all of ${what}: ${less}` : what}.`;
}

export const permissionsWording: Wording<PermissionFact, PermissionCause> = (harmed) => {
  const [{ cause: first }] = harmed;
  if (first.is === 'rejected') {
    const { cause, fix } = agentFaultWords(first.fault);
    return { message: `Its permissions no longer apply: ${cause}.`, fix };
  }
  if (first.is === 'gate') {
    const what = quotedList(
      harmed.flatMap(({ fact }) => (fact.type === 'denial' ? fact.rule.written : [])),
      'rule',
    );
    return {
      message: `The hook "${first.hook}" takes over from ${what}, and has an exception or a switch.`,
      fix: 'Make sure that it lets through only what you mean to allow.',
    };
  }
  const rules = harmed.flatMap(({ fact, cause }) =>
    fact.type === 'denial' && cause.is === 'rule' ? { fact, cause } : [],
  );
  const alike = groupBy(rules, ({ fact, cause }) => `${fact.rule.effect} ${cause.asks || cause.now?.written}`);
  const words = [
    ...[...alike.values()].map(([one, ...others]) => ({
      message: ruleMessage([one.fact, ...others.map(({ fact }) => fact)], one.cause),
      fix: `Restore ${rules.length > 1 ? 'those rules' : 'the rule'}, or add one that covers as much.`,
    })),
    ...harmed.flatMap(({ fact, cause }) =>
      fact.type === 'setting' && cause.is === 'switch' ? switchWords(fact, cause.now) : [],
    ),
  ];
  return { message: [...new Set(words.map(({ message }) => message))].slice(0, 4).join(' '), fix: words[0]?.fix ?? '' };
};
