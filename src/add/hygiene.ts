import { nameOf } from '../base/paths.ts';
import { shellWord } from '../base/text.ts';
import { ENV_NAMES, ignoredBy, isIgnored } from '../harness/secrets/ignored-env.ts';
import { readSecrets } from '../harness/secrets/index.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Addition } from './addition.ts';

const EXAMPLES = '.env*.{example,sample,template,dist}';

/** @param tracked What git tracks, on which no pattern has any effect. */
export function addHygiene(tree: Tree, tracked?: Tree): Addition {
  const exposed = ENV_NAMES.filter((name) => !isIgnored(tree, name));
  const variants = exposed.some((name) => name !== '.env');
  // The new pattern comes last, so it would overrule the exceptions that the file makes already.
  const exceptions = (tree.text('.gitignore') ?? '').split('\n').filter((line) => /^!.*\.env\./.test(line));
  const examples = ['.env.example', ...tree.glob(`**/${EXAMPLES}`).map(nameOf)].map((name) => `!${name}`);
  const patterns = [
    ...(exposed.includes('.env') ? ['.env'] : []),
    ...(variants ? ['.env.*', ...new Set([...exceptions, ...examples])] : []),
  ];
  const committed = tracked ? readSecrets(tracked).envFiles : [];
  const untrack = `Git still tracks ${committed.join(', ')}. To stop that: git rm --cached ${committed.map(shellWord).join(' ')}`;
  const wanted = exposed.filter((name) => !exceptions.some((line) => ignoredBy(line.slice(1), name)));
  return {
    create: [],
    append: wanted.length > 0 ? [{ path: '.gitignore', lines: ['# Env files hold secrets.', ...patterns] }] : [],
    next: committed.length > 0 ? untrack : 'Git ignores the env files.',
  };
}
