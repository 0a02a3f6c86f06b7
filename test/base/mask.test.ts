import fc from 'fast-check';
import { expect, it } from 'vitest';
import { masked, maskedName, withoutSecretValues, withoutTags } from '../../src/base/mask.ts';
import { clipped, jsonText, printable } from '../../src/base/text.ts';

const TOKEN = ['ghp', 'Zq8Lm3Vx7Rt2Bn5Kd9Wc4Hy6Pf1Js0Ga3Ue7'].join('_');

const PLACES = [
  'Bash(psql postgres://admin:§@db.example.com/shop:*)',
  'redis://:§@cache:6379',
  'API_PASSWORD=§ npm test',
  'PGPASSWORD="§" psql',
  'Bash(deploy --token §:*)',
  "deploy --client-secret='§'",
  'https://example.com/hook?access_token=§&page=2',
  '"apiKey": "§",',
  '"command": "DB_PASS=\\"§\\" make test"',
  '  DB_PASSWORD: §',
  'env: { NPM_TOKEN: §, CI: 1 }',
  "const secret = '§';",
  'curl -H "Authorization: Bearer §" localhost',
  'curl -s -u admin:§ localhost',
  'mysql -u root -p§ shop',
  'mariadb -u root -p§ shop',
  'sshpass -p § ssh build',
  'docker login -u me -p § registry',
  "curl -H 'X-Api-Key: §' localhost",
  'redis-cli -h cache -a § flushall',
  'mongosh -u admin -p § shop',
  'sqlcmd -U sa -P § -Q go',
  'Server=db;Pwd=§;Database=shop',
];

it.each(PLACES)('masks the secret in %s, and no more', (place) => {
  const secrets = fc.stringMatching(/^[a-z][\w!@+-]{2,30}\d$/);
  fc.assert(
    fc.property(secrets, (secret) => {
      const text = place.replace('§', secret);
      expect(masked(text)).toBe(place.replace('§', '…'));
      expect(masked(maskedName(text))).toBe(maskedName(text));
      expect(withoutTags(maskedName(text))).toBe(masked(text));
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("masks a URL's password that holds a slash", () => {
  expect(masked('psql postgres://admin:a8/Zk+3@db/shop')).toBe('psql postgres://admin:…@db/shop');
});

it('keeps the variables that hold no secret', () => {
  const plain = { MODE: 'ci', SKIP_AUTH: 'true' };
  expect(withoutSecretValues({ ...plain, API_PASSWORD: 'hunter2', DB: 'redis://:hunter2@cache' })).toEqual(plain);
});

it('masks a credential of a known shape anywhere, and all lines of a private key', () => {
  expect(masked(`echo ${TOKEN}`)).toBe('echo ghp_…');
  const line = TOKEN.slice(4);
  const header = (word) => `-----${word} RSA PRIVATE KEY-----`;
  expect(masked(`${header('BEGIN')}\n${line}\n${line}\nAb==\n${header('END')}`)).toBe(
    `${header('BEGIN')}\n…\n${header('END')}`,
  );
});

it.each([
  'GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}',
  'API_PASSWORD=$PASSWORD npm test',
  'postgres://admin:${PASSWORD}@db/shop',
  'id-token: write',
  'Bash(deploy --token *)',
  'docker login --password-stdin registry',
  'const token = readToken();',
  'git+ssh://git@example.com/a/b.git',
  'https://example.com:8080/@scope/name',
  'It holds a secret: revoke it.',
  'mkdir -p build',
  'DB_PASSWORD ?= $(shell cat .password)',
  'token := readToken()',
  'echo ${API_TOKEN:=unset}',
])('leaves %s alone', (text) => expect(masked(text)).toBe(text));

it('tells names apart by a tag that thousands of passwords share', () => {
  const nameWith = (password) => maskedName(`psql postgres://admin:${password}@db/shop`);
  expect(nameWith('hunter2')).not.toBe(nameWith('hunter3'));
  const names = Array.from({ length: 20_000 }, (_, index) => nameWith(`summer${index}`));
  expect(new Set(names).size).toBe(256);
  expect(names.filter((name) => name === names[0]).length).toBeGreaterThan(40);
});

it('is on the way to a terminal and to JSON, also for text that is cut inside the secret', () => {
  const text = 'psql postgres://admin:hunter2hunter2@db.example.com/shop';
  for (const shown of [printable(text), jsonText({ text }), clipped(text, 30)]) expect(shown).not.toContain('hunter');
});

it('gets through long text that nearly matches', () => {
  for (const piece of ['://a:', 'token=', 'curl ', '--a', 'mysql ', 'token: a ', 'PRIVATE KEY----- ']) {
    expect(masked(`${piece.repeat(20_000)}\nTOKEN=hunter2`)).not.toContain('hunter2');
  }
});
