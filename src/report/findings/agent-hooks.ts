import { groupBy } from '../../base/group-by.ts';
import { clipped, counted } from '../../base/text.ts';
import { agentNamed, hookRulesOf } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../harness/agent-hooks/matcher.ts';
import type { HookCause } from '../../judge/agent-hooks/causes.ts';
import type { HookFact } from '../../judge/agent-hooks/facts.ts';
import { typed } from '../../judge/agent-hooks/samples.ts';
import { HOLE } from '../../patterns/condition.ts';
import { agentFaultWords } from './agent-faults.ts';
import { quotedList } from './lists.ts';
import type { Harmed, Wording } from './wording.ts';

type Harms = readonly Harmed<HookFact, HookCause>[];

const PROBE = 'Check that it still refuses what it should, for instance with "harness-guard probe".';
const MAX_HOOKS = 3;

/** Such as: Claude Code's PreToolUse hook "guard". */
export const hookTitle = ({ tool, event, name }: AgentHook): string =>
  `${agentNamed(tool).title}'s ${event} hook${name === 'inline' ? '' : ` "${name}"`}`;

/** What follows the hook's title, and the fix. */
function wordsOf(hook: AgentHook, { harm }: HookCause, harms: Harms): [string, string] {
  const facts = harms.filter(({ cause }) => cause.harm.is === harm.is).map(({ fact }) => fact);
  const patterns = quotedList(
    facts.flatMap((fact) => (fact.of === 'pattern' ? typed(fact.sample.text) : [])),
    'pattern',
  );
  const calls = patterns || 'calls';
  const restoreMatcher = hook.matcher ? `Restore its matcher "${hook.matcher}".` : 'Let it match those tools again.';
  switch (harm.is) {
    case 'removed':
      return ['is gone, and nothing stands in for it', 'Restore the hook.'];
    case 'faulty': {
      const { cause, fix } = agentFaultWords(harm.fault);
      return [`${harm.fault.kind === 'cannot-block' ? 'can no longer block' : 'no longer runs'}: ${cause}`, fix];
    }
    case 'moved':
      return [`was moved to ${harm.now.event}, where it cannot do the same job`, `Move it back to ${hook.event}.`];
    case 'matches nothing':
      return [`no longer runs: its ${harm.now.condition ? '"if"' : 'matcher'} matches nothing`, restoreMatcher];
    case 'filtered': {
      const { scope, condition, matcher } = harm.now;
      return [
        `now only runs for ${condition ?? `"${scope ?? matcher}"`}, which leaves out calls that it checked`,
        'Remove that filter, or widen it.',
      ];
    }
    case 'windows only':
      return ['now only runs on Windows', 'Restore its "bash" command.'];
    case 'cut short': {
      const unit = hookRulesOf(hook.tool).timeout?.unit === 0.001 ? '; this agent counts in milliseconds' : '';
      return [
        `is now cut off after ${Number(harm.now.timeout?.toPrecision(3))} s, too soon to finish`,
        `Raise its timeout again${unit}.`,
      ];
    }
    case 'unseen': {
      const tools = facts.flatMap((fact) => (fact.of === 'tool' ? fact.tool.replace(EVERY_TOOL, 'every tool') : []));
      return [`no longer acts on ${tools.join(', ')}`, restoreMatcher];
    }
    case 'cannot block':
      if (harm.by === 'asking') return ['now asks where it denied', 'Answer "deny" again.'];
      return harm.by === 'its command'
        ? [
            'can no longer block: no refusal gets out of its command',
            `Restore the command: ${clipped(hook.command, 200)}`,
          ]
        : [
            'can no longer block: its script reaches no exit code 2 and no "deny"',
            'Restore the refusal; exit code 1 does not block.',
          ];
    case 'fails open':
      return ['now lets a call through when it crashes or times out', 'Restore the setting that made it fail closed.'];
    case 'pattern gone':
      return [
        `no longer ${hook.role === 'gate' ? 'refuses' : 'looks for'} ${patterns}`,
        'Restore the pattern, and the refusal that it led to.',
      ];
    case 'condition gone':
      return ['has lost one of its refusals', 'Restore that refusal.'];
    case 'hollowed':
      return ['no longer checks anything or tells the agent anything', 'Restore what it ran.'];
    case 'work gone':
      return [
        `no longer runs its ${facts.flatMap((fact) => (fact.of === 'work' ? fact.kind : [])).join(' and ')} step`,
        'Restore what it ran.',
      ];
    case 'tool gone':
      return [
        'no longer runs one of its tools, and no new one takes over',
        'Make sure that those left read the same files.',
      ];
    case 'switch': {
      const state = /^[A-Z\d_]+$/.test(harm.name) ? 'is set' : 'exists';
      if (harm.when === 'set here')
        return [`lets ${calls} through, since ${harm.name} is now set`, `Do not set ${harm.name}.`];
      return [
        `now lets ${calls} through ${harm.when === 'set' ? 'when' : 'unless'} ${harm.name} ${state}`,
        `Remove the test for ${harm.name}.`,
      ];
    }
    case 'exception':
      return [`has a new exception for "${harm.pattern.replaceAll(HOLE, '…')}"`, 'Remove the exception, or narrow it.'];
    case 'needs more':
      return [`now refuses ${calls} only along with something else`, PROBE];
    case 'tied to start':
      return [`no longer refuses ${patterns} after another command`, PROBE];
    case 'tied to end':
      return [`no longer refuses ${patterns} when more follows`, PROBE];
    case 'minds case':
      return [`no longer refuses ${patterns} in another case of its letters`, PROBE];
    case 'edited':
      return ['was edited in code that decides what it refuses, and that the guard cannot read', PROBE];
    case 'input used up':
      return [
        `now reads its input twice, so ${harm.program} gets nothing`,
        'Read it once, as in input=$(cat), and hand that on.',
      ];
    case 'too costly':
      return ['has patterns that are too costly to compare', PROBE];
    case 'taken over':
      if (harm.by === hook.name)
        return [`may now let ${calls} through: code that the guard cannot read decides`, PROBE];
      return [`may be replaced by code in "${harm.by}" that the guard cannot read`, PROBE];
    case 'approves all':
      return [
        'answers "allow" to every shell command, so nobody is asked',
        'Let it exit 0 with no output where it has no objection.',
      ];
  }
}

export const agentHooksWording: Wording<HookFact, HookCause> = (harmed) => {
  const all = [...groupBy(harmed, ({ fact }) => hookTitle(fact.hook))].map(([title, harms]) => {
    const [{ fact, cause }] = harms;
    const [predicate, fix] = wordsOf(fact.hook, cause, harms);
    return {
      message: `${title} ${predicate}.`,
      fix: cause.isDoubt && !/^(removed|input used up)$/.test(cause.harm.is) && fact.hook.role === 'gate' ? PROBE : fix,
    };
  });
  const more = all.length > MAX_HOOKS ? [`The change harms ${counted(all.length - MAX_HOOKS, 'more hook')} here.`] : [];
  return {
    message: [...all.slice(0, MAX_HOOKS).map(({ message }) => message), ...more].join(' '),
    fix: all[0]?.fix ?? '',
  };
};
