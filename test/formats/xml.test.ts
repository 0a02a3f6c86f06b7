import { expect, test } from 'vitest';
import { elementsAt, parseXml } from '../../src/formats/xml.ts';

test('finds elements with their lines, and none in a comment', () => {
  const { root } = parseXml('<a>\n<b><!-- <c>no</c> -->\n<c d="1"> x &amp; y </c></b></a>');
  expect(elementsAt(root, 'b', 'c')).toMatchObject([{ attributes: { d: '1' }, text: 'x & y', line: 3 }]);
});

test('says where a file is broken', () => {
  expect(parseXml('<a>\n<b></a>').error).toEqual({ message: 'Missing end tag for element b', line: 2 });
});
