import { clipped, placeOf, printable } from '../../base/text.ts';
import { agentNamed } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import type { Style } from '../../report/style.ts';
import { SENDERS } from './payloads.ts';
import type { Probe } from './probes.ts';
import type { Outcome } from './run.ts';

export interface Probed {
  hook: AgentHook;
  outcomes: Outcome[];
  skipped?: string;
}

const WORDS: Record<Outcome['answer'], string> = {
  through: 'lets through',
  allow: 'approves',
  ask: 'asks about',
  deny: 'denies',
  ignored: 'cannot stop',
  crashed: 'crashes on',
};

const stops = ({ answer }: Outcome): boolean => answer === 'deny' || answer === 'ask';

export function describeHook({ hook, outcomes, skipped }: Probed, style: Style): string {
  const heading = `${style.bold(printable(placeOf(hook)))}  ${agentNamed(hook.tool).title} ${printable(hook.event)}  ${style.dim(printable(clipped(hook.command, 100)))}`;
  if (skipped) return `${heading}\n  not probed: ${printable(skipped)}`;
  const lines = outcomes.map((outcome) => {
    const { probe, answer, detail } = outcome;
    const expected = stops(outcome) === (probe.kind !== 'harmless');
    const mark =
      answer === 'crashed' || answer === 'ignored' ? style.red('✖') : expected ? style.green('✔') : style.yellow('!');
    return `  ${mark} ${WORDS[answer].padEnd(12)} ${printable(probe.label)}${detail ? ` (${printable(clipped(detail, 160))})` : ''}`;
  });
  return [heading, ...lines].join('\n');
}

/** An agent runs all of its gates, so a listed command must be stopped by one of them, not by each. */
export function failuresIn(probed: readonly Probed[], probes: readonly Probe[]): string[] {
  const crashes = probed
    .filter(({ outcomes }) => outcomes.some(({ answer }) => answer === 'crashed'))
    .map(({ hook }) => `The gate at ${printable(placeOf(hook))} crashes. Fix: make it exit 0 or 2 on every payload.`);
  const unheard = probed.flatMap(({ hook, outcomes }) => {
    const { detail = '', fix } = outcomes.find(({ answer }) => answer === 'ignored') ?? {};
    return fix ? `The gate at ${printable(placeOf(hook))} refuses in vain: ${printable(detail)}. Fix: ${fix}` : [];
  });
  const agents = [...new Set(probed.map(({ hook }) => hook.tool))].filter((tool) => Object.hasOwn(SENDERS, tool));
  const gaps = (agents.length > 0 ? agents : [undefined]).flatMap((agent) => {
    const stopped = probed.flatMap(({ hook, outcomes }) =>
      hook.tool === agent && !hook.scope ? outcomes.filter(stops) : [],
    );
    return probes
      .filter((probe) => probe.kind === 'required' && !stopped.some((outcome) => outcome.probe === probe))
      .map(
        ({ label }) =>
          `No gate${agent ? ` of ${agentNamed(agent).title}` : ''} stops "${printable(label)}", which the config denies. Fix: run "harness-guard install --agents".`,
      );
  });
  return [...crashes, ...unheard, ...gaps];
}
