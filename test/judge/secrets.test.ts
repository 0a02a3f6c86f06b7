import { expect, test } from 'vitest';
import { readSecrets } from '../../src/harness/secrets/index.ts';
import { findCredentials } from '../../src/harness/secrets/signatures.ts';
import { secrets } from '../../src/judge/secrets/index.ts';
import { findingsAfter } from '../support/findings.ts';
import { fake } from '../support/guidance.ts';
import { readFrom, snapshotOf } from '../support/memory.ts';
import { findingsIn } from './sensors/cases.ts';

const lost = async (files, edits) =>
  (await findingsIn('secrets', files, edits)).map(({ rule, path, line }) => `${rule} ${path}${line ? `:${line}` : ''}`);

const [TOKEN, SECOND] = [fake('ghp_', 36), fake('ghp_', 36, 3)];
const PEM = ['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' ');
const kinds = (text) => findCredentials(text).map(({ kind }) => kind);

test.each([
  [fake('sk-ant-api03-', 90), 'Anthropic API key'],
  [fake('sk-proj-', 90), 'OpenAI API key'],
  [fake('sk-', 48), 'OpenAI API key'],
  [fake('github_pat_', 80), 'GitHub token'],
  [fake('AKIA', 16, 0, 'QW3RT5YU7PLK2'), 'AWS access key'],
  [fake('xoxb-2831-', 30), 'Slack token'],
  [fake('https://hooks.slack.com/services/T04AB/B07CD/', 24), 'Slack webhook'],
  [fake('AIza', 35), 'Google API key'],
  [fake('sk_live_', 24), 'Stripe key'],
  [fake(`${PEM}\n`, 64), 'private key'],
  [fake(`"${PEM}\\n`, 64), 'private key'],
])('knows the shape of credential %#', (text, kind) => expect(kinds(`KEY=${text}`)).toEqual([kind]));

test.each([
  `ghp_${'x'.repeat(36)}`,
  ['AKIAIOSFODNN7', 'EXAMPLE'].join(''),
  'sk-ant-your-api-key-goes-here',
  'sk-proj-put-the-real-value-in',
  `sk_live_${'0'.repeat(24)}`,
  `${PEM}\n...\n`,
  fake('task-', 30),
])('takes %j for no leak', (text) => expect(kinds(text)).toEqual([]));

test.each([
  ...['AGENTS.md', 'web/CLAUDE.md', '.cursor/rules/a.mdc', '.claude/commands/a.md', 'README.md', '.mcp.json'],
  ...['.claude/settings.local.json', '.claude/hooks/a.py', '.codex/config.toml', '.github/workflows/a.yml'],
  ...['.husky/pre-push', '.harness-guard/notes.md', '.env', 'api/.env.production', '.env.example'],
])('refuses a token in %s', async (path) => {
  expect(await lost({}, { [path]: `#\n# ${TOKEN}\n` })).toEqual([`secrets/credential ${path}:2`]);
});

const server = (env) => ({ mcpServers: { a: { command: 'a', env } } });
const hook = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'sh tools/stop.sh' }] }] } };
const OLD = { 'AGENTS.md': `${TOKEN}\n` };

test.each([
  ['a second beside an old one', OLD, { 'AGENTS.md': `${SECOND}\n${TOKEN}\n` }, ['AGENTS.md:1']],
  ['an old one swapped for a new one', OLD, { 'AGENTS.md': SECOND }, ['AGENTS.md:1']],
  ['an old one copied', OLD, { 'README.md': TOKEN }, ['README.md:1']],
  ['an old one moved', OLD, { 'AGENTS.md': null, 'CLAUDE.md': `\n${TOKEN}` }, []],
  ['an edit around an old one', OLD, { 'AGENTS.md': `# Title\n${TOKEN}\n` }, []],
  ['ordinary source', {}, { 'src/a.ts': TOKEN }, []],
  ["a hook's script", { '.claude/settings.json': hook }, { 'tools/stop.sh': `T=${TOKEN}` }, ['tools/stop.sh:1']],
  ['a key of no known shape for a server', {}, { '.mcp.json': server({ API_KEY: fake('', 32) }) }, ['.mcp.json:6']],
  ['a setting for a server', {}, { '.mcp.json': server({ AUTH_MODE: 'oauth', KEY: '${KEY}' }) }, []],
  ['a key of no known shape in .env', {}, { '.env': `export APP_SECRET="${fake('', 32)}"` }, ['.env:1']],
  ['a throwaway or public key', {}, { '.env.test': `KEY=${fake('', 32)}`, '.env': `PUBLIC_KEY=${fake('', 32)}` }, []],
])('%s', async (_, files, edits, places) => {
  expect(await lost(files, edits)).toEqual(places.map((place) => `secrets/credential ${place}`));
});

test('neither a loss, the baseline nor the cache holds the secret', async () => {
  const files = { '.mcp.json': server({ TOKEN }), '.claude/skills/a/SKILL.md': `Run \`x ${TOKEN}\`` };
  const snapshot = snapshotOf(files);
  const harness = { secrets: snapshot.read(readSecrets) };
  const losses = await findingsAfter({}, files);
  expect(losses.map(({ rule, excerpt }) => [rule, excerpt])).toEqual(Array(2).fill(['secrets/credential', undefined]));
  expect(secrets.recorded(harness)).toEqual([]);
  const kept = [...snapshot.knowledge().derivations].map(([key, one]) => [key, one, one.result.value]);
  expect(JSON.stringify([losses, kept])).not.toContain(TOKEN.slice(4));
});

test.each([
  ['.env*\n!.env.example\n', []],
  ['**/.env\r\n**/.env.*\r\n', []],
  ['.env\n', ['.gitignore']],
  ['# .env\n.env.*\n', ['.gitignore']],
  ['.env/\n.env.*\n', ['.gitignore']],
  ['.ENV*\n', ['.gitignore']],
  ['.env*\n!.env\n', ['.gitignore:2']],
  [null, ['.gitignore']],
])('.gitignore becomes %j', async (text, places) => {
  const losses = await lost({ '.gitignore': '.env\n.env.*\n' }, { '.gitignore': text });
  expect(losses).toEqual(places.map((place) => `secrets/env-not-ignored ${place}`));
});

test.each([
  ['deleted', { 'api/.gitignore': '.env\n' }, { 'api/.gitignore': null }, ['api/.gitignore']],
  ['moved to the top', { 'api/.gitignore': '.env\n' }, { 'api/.gitignore': null, '.gitignore': '.env\n' }, []],
  ['deleted with its folder', { 'api/.gitignore': '.env\n' }, { 'api/.gitignore': null, 'api/a.js': null }, []],
  ['overruling the top', { '.gitignore': '.env\n' }, { 'api/.gitignore': '!.env\n' }, ['api/.gitignore:1']],
])('a nested .gitignore %s', async (_, files, edits, places) => {
  const losses = await lost({ 'api/a.js': '', ...files }, edits);
  expect(losses).toEqual(places.map((place) => `secrets/env-not-ignored ${place}`));
});

test('MCP configs say whether they parse and take their secrets from variables', async () => {
  const files = {
    '.mcp.json': '// no\n{}',
    '.cursor/mcp.json': server({ API_KEYS: '${env:KEYS}', MONKEY: 'a' }),
    '.gemini/settings.json': server({ apiKey: 'abc' }),
    '.codex/config.toml': 'model = "a"\n',
  };
  expect((await readFrom(files, readSecrets)).mcpConfigs).toEqual([
    { path: '.cursor/mcp.json', parses: true, usesReferences: true },
    { path: '.mcp.json', parses: false, usesReferences: true },
    { path: '.gemini/settings.json', parses: true, usesReferences: false },
  ]);
});

test.each([
  [{ args: ['--api-key', fake('', 32)] }, 1],
  [{ args: [`--token=${fake('', 32)}`] }, 1],
  [{ url: `https://mcp.acme.io/sse?api_key=${fake('', 32)}&a=b` }, 1],
  [{ args: [`postgres://app:${fake('', 32)}@db.acme.io/app`] }, 1],
  [{ args: ['--cache-key', fake('', 32), `--key-id=${fake('', 32)}`, 'postgres://app:app@db/app'] }, 0],
])('finds a secret inside an argument or a URL (%#)', async (server, count) => {
  expect(await lost({}, { '.mcp.json': { mcpServers: { a: server } } })).toHaveLength(count);
});
