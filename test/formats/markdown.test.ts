import { expect, test } from 'vitest';
import { parseMarkdown, shellCodeOf } from '../../src/formats/markdown.ts';

const TEXT = `# Title
Run \`make test\`, read [the guide](<docs/a b.md>) and @docs/style.md.
<!-- ## Hidden
\`gone\` --> Seen \`<!--\`
1. \`\`\`\`sh
   # not a heading
   $ npm test
   \`\`\`
   \`\`\`\`
Underlined
---
**Verify:** mail me@example.com, not \`@code.md\`
~~~js
const x = 1;
~~~
[ref]: other.md`;

test('finds the outline, links and imports outside code and comments', () => {
  const { headings, links, imports, lines } = parseMarkdown(TEXT, 11);
  expect(headings).toEqual([
    { level: 1, title: 'Title', line: 11 },
    { level: 2, title: 'Underlined', line: 20 },
    { level: 7, title: 'Verify', line: 22 },
  ]);
  expect({ links, imports }).toEqual({ links: ['docs/a b.md', 'other.md'], imports: ['docs/style.md'] });
  expect(lines.slice(2, 4)).toEqual(['', ' Seen `<!--`']);
});

test('shell code is spans and shell blocks, without prompts and comments', () => {
  const code = shellCodeOf(parseMarkdown(TEXT)).map(({ line, text }) => `${line} ${text}`);
  expect(code).toEqual(['2 make test', '4 <!--', '7 npm test', '8 ```', '12 @code.md']);
});

test('a line of a great many comments is read in one pass', () => {
  expect(parseMarkdown(`${'<!-- a -->'.repeat(200_000)}end`).lines).toEqual(['end']);
});
