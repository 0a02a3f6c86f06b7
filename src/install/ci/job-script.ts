// The three lines that are the guard's job on every provider. They read no file of the checkout.
import type { Pin } from './provider.ts';

const FETCH = /git cat-file blob [\da-f]+ \| tar .*|\(cd "\$guard" && npm install .*/g;
const ENTRY = /(?<=node "\$guard\/)\S+(?=" check)/g;
const SOURCE = /(?<=\| tar .* # )\S+$|(?<=\(cd "\$guard" && npm install .*)\S+(?=\)$)/m;

/** A blob's id names the content, so a change that swaps the tarball does not swap the guard that judges it. */
const fetchLine = ({ source, blob }: Pin): string =>
  blob
    ? `git cat-file blob ${blob} | tar -xzf - -C "$guard" --strip-components=1 # ${source}`
    : `(cd "$guard" && npm install --prefix . --no-audit --no-fund ${source})`;

const entryOf = ({ blob }: Pin): string => (blob ? 'bin/harness-guard.cjs' : 'node_modules/.bin/harness-guard');

export const jobScript = (pin: Pin): string =>
  `guard=$(mktemp -d)\n${fetchLine(pin)}\nnode "$guard/${entryOf(pin)}" check --ci\n`;

export const sourceInJob = (text: string | undefined): string | undefined => SOURCE.exec(text ?? '')?.[0];

export const withPin = (text: string, pin: Pin): string =>
  text.replace(FETCH, () => fetchLine(pin)).replace(ENTRY, entryOf(pin));

export const indented = (script: string, spaces: number): string => script.replace(/^(?=.)/gm, ' '.repeat(spaces));
