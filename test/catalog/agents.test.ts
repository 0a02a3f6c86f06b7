import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { AgentRecord } from '../../src/catalog/agent-schema.ts';
import { AGENTS, roleOf } from '../../src/catalog/agents.ts';
import { findingsAfter } from '../support/findings.ts';

describe.each(Object.entries(AGENTS))('the record of %s', (id, agent) => {
  it('fits the schema', () => {
    expect(
      v.safeParse(AgentRecord, agent).issues?.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`),
    ).toBeUndefined();
  });

  it('names only events that the agent has', () => {
    const { toolEvents = [], implied, occasions } = agent.hooks ?? {};
    const named = [
      ...toolEvents,
      ...[implied, occasions, agent.wiring?.hooks].flatMap((map) => Object.keys(map ?? {})),
    ];
    expect(named.filter((event) => !roleOf(id, event))).toEqual([]);
  });
});

describe('an agent with Claude-style files, added as one record', () => {
  const [settings] = AGENTS.claude.settings;
  AGENTS.acme = v.parse(AgentRecord, {
    title: 'Acme',
    guidance: { skill: ['.acme/skills/*/SKILL.md'] },
    settings: [{ ...settings, files: ['.acme/settings.json'] }],
    hooks: { ...AGENTS.claude.hooks, plugins: undefined, definitions: undefined },
  });

  const [SETTINGS, GATE, SKILL] = ['.acme/settings.json', '.acme/gate.sh', '.acme/skills/release/SKILL.md'];
  const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: GATE }] }] };
  const permissions = { deny: ['Read(.env)'] };
  const files = {
    [SETTINGS]: { hooks, permissions },
    [GATE]: "#!/bin/sh\nif grep -qE 'git push|npm publish'; then echo no >&2; exit 2; fi\n",
    [SKILL]:
      '---\nname: release\ndescription: Use to release a new version.\n---\nRun `npm test`, then tag the commit.\n',
  };

  it.each([
    ['agent-hooks/removed', { [SETTINGS]: { permissions } }],
    ['agent-hooks/switched-off', { [SETTINGS]: { hooks, permissions, disableAllHooks: true } }],
    ['agent-hooks/pattern-lost', { [GATE]: files[GATE].replace('|npm publish', '') }],
    ['permissions/rule-lost', { [SETTINGS]: { hooks } }],
    [
      'permissions/bypass',
      { [SETTINGS]: { hooks, permissions: { ...permissions, defaultMode: 'bypassPermissions' } } },
    ],
    ['skills/removed', { [SKILL]: null }],
  ])('is guarded against %s', async (rule, edits) => {
    expect(await findingsAfter(files, edits)).toContainEqual(expect.objectContaining({ rule, severity: 'block' }));
  });
});
