// The one place that hides secrets. Text reaches it through `printable`, `clipped` and `jsonText`, names through
// `maskedName`, and caches keep nothing in which it finds one.
import { credentialsIn } from './credentials.ts';
import { memoized, once } from './memoized.ts';

const MASK = '…';

/** Where a secret with no known shape stands. In each alternative, the group that takes part is the secret. */
const places = /* @__PURE__ */ once((): RegExp => {
  /** The end of a name such as API_PASSWORD, PGPASSWORD, apiKey or --auth-token. */
  const name =
    '(?:pass(?:word|wd|phrase)|secret(?:[_-]?key(?:_base)?)?|token|[_-](?:pass|pwd|auth)|;pwd|' +
    '(?:api|access|private|auth|signing|encryption|master|license|app)[_-]?key)';
  const quoted = String.raw`\\?"([^"\\\n]{1,500})\\?"|'([^'\n]{1,500})'`;
  /** It ends before what closes a permission rule, as in `Bash(login --token VALUE:*)`. */
  const bare = String.raw`([^\s"'\x60\\&;|()]{1,500}?)(?=:?\*?(?:[\s"'\x60\\&;|)]|$))`;

  const alternatives = [
    String.raw`://[^\s:/@]{0,100}:([^\s/]{1,500})@`,
    // A password with a slash in it. Digits before a slash are a port.
    String.raw`://[^\s:/@]{1,100}:(?!\d*/)([^\s"'@]{1,500})@`,
    String.raw`://([\w-]{20,500})@`,
    `${name}=(?:${quoted}|${bare})`,
    String.raw`${name}\\?["']? {0,20}[:=] {0,20}(?:${quoted})`,
    String.raw`${name}(?:: | = ) {0,20}([^\s"'\x60(]{1,500}?)(?=[,}]|(?<!\.) *(?:$| #| }))`,
    // An assignment in a Makefile, such as "NAME ?= VALUE" or one that is lined up with others.
    String.raw`${name}[ \t]{0,40}(?:[?+]|:{1,3})?=(?![>~])[ \t]{0,40}(?:${quoted}|([^\s"'\x60(}]{1,500}))(?=(?<!\.)[ \t]*(?:$| #))`,
    `--[a-z-]{0,40}${name} +(?!-)(?:${quoted}|${bare})`,
    String.raw`authorization\\?["']?: *\\?["']?(?:bearer|basic|token) +${bare}`,
    String.raw`(?:-H|--header)[ =]?\\?["'][\w-]{0,40}${name}: *${bare}`,
    String.raw`\bredis-cli(?: [^\n]{0,200}?)? -a +(?:${quoted}|${bare})`,
    String.raw`\bcurl\b[^\n]{0,200}? (?:-u|--user) *["']?[^\s:"']{1,100}:${bare}`,
    String.raw`\b(?:mysql|mariadb)[\w-]{0,10}(?: [^\n]{0,200}?)? -p(?:${quoted}|${bare})`,
    String.raw`\bmongo(?:sh|dump|restore)?(?: [^\n]{0,200}?)? -p +(?!-)(?:${quoted}|${bare})`,
    String.raw`\b(?:sshpass|sqlcmd|(?:docker|podman|az|oc|helm registry) login)(?: [^\n]{0,200}?)? -p *(?:${quoted}|${bare})`,
    String.raw`PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n)+((?:[a-z\d+/=]{32,}(?:\s|\\n)*)+[a-z\d+/=]*)`,
  ];
  return new RegExp(alternatives.join('|'), 'dgim');
});

/** Each of those places has one of these words. Most texts have none, and are spared compiling the whole. */
const CLUES = /:\/\/|pass|secret|token|pwd|auth|key|login|redis-cli|curl|mysql|mariadb|mongo|sqlcmd/i;

/** A reference to a secret, a wildcard, a value that is masked already, a setting, or the result of a CI job. */
const NOT_A_SECRET =
  /^[$%{<[*=]|\$[{(]|^(process|os|env|secrets)\.|…|^(true|false|null|none|read|write|inherit|string|postgres|root|test|pass|password|success|failure|skipped|cancelled|\d{1,3})$/i;

type Span = [start: number, end: number];

const placesIn = (text: string): RegExpExecArray[] => (CLUES.test(text) ? [...text.matchAll(places())] : []);

function secretSpans(text: string): Span[] {
  if (text === '') return [];
  const placed = placesIn(text)
    .flatMap((match) => match.indices?.slice(1).filter((span) => span !== undefined) ?? [])
    .filter((span) => !NOT_A_SECRET.test(text.slice(...span)));
  const shaped = credentialsIn(text).map(({ start, secret }): Span => [start, start + secret.length]);
  const joined: Span[] = [];
  for (const [start, end] of [...placed, ...shaped].sort(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else joined.push([start, end]);
  }
  return joined;
}

export const secretsIn = (text: string): string[] => secretSpans(text).map((span) => text.slice(...span));

export const holdsSecret = /* @__PURE__ */ memoized((text: string): boolean => secretSpans(text).length > 0);

/** Variables for a shell's reader, which would copy a secret to places where nothing marks it as one. */
export const withoutSecretValues = (env: Readonly<Record<string, string>> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(env).filter(([name, value]) => !holdsSecret(`${name}=${value}`)));

function withSecretsAs(text: string, standIn: (secret: string) => string): string {
  let [result, offset] = ['', 0];
  for (const [start, end] of secretSpans(text)) {
    result += text.slice(offset, start) + standIn(text.slice(start, end));
    offset = end;
  }
  return result + text.slice(offset);
}

export const masked = (text: string): string => withSecretsAs(text, () => MASK);

/** One byte of an FNV-1a hash. One password in 256 has any given tag, so a tag cannot confirm a guess. */
function tagOf(secret: string): string {
  const hash = Buffer.from(secret).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return ((hash ^ (hash >>> 24)) & 0xff).toString(16).padStart(2, '0');
}

/** For a name that is stored and compared: two that differ only in a secret get different tags, as in "admin:…3f@". */
export const maskedName = (text: string): string => withSecretsAs(text, (secret) => MASK + tagOf(secret));

/** A name as baseline format 1 masked it. */
export const withoutTags = (name: string): string => name.replace(/…[\da-f]{2}/g, MASK);
