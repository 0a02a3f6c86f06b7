// Each tool's flags, on one faulty file.
import { inCi, partly } from './support.ts';

/** The command with each of the flags added. */
const adding = (command, flags) => flags.split(', ').map((flag) => `${command} ${flag}`);

function tool(command, files, flags, filters = '', others = []) {
  inCi(command, files, [
    ...adding(command, flags),
    ...(filters ? adding(command, filters).map(partly) : []),
    ...others,
  ]);
}

tool('ruff check .', { 'a.py': 'import os\n' }, '--fix, --exit-zero, --show-fixes', '--ignore F401');
