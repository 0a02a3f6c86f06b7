// The entry of the agent hooks' own bundle, which answers most calls without the main one.
import { isHookName, NeedsMainBundle, readInput, runHook } from '../agent/hook.ts';
import { TOOLS } from '../agent/protocol/dialects.ts';

const throwing = (error: unknown) => (): never => {
  throw error;
};

export async function agent(args: string[], main: (args: string[]) => Promise<number>): Promise<number> {
  const [, name = '', option, tool = ''] = args;
  const asInstalled = args.length === 4 && option === '--tool';
  if (!asInstalled || !isHookName(name) || !TOOLS.includes(tool)) return main(args);
  const input = readInput();
  try {
    return await runHook(name, tool, input, throwing(new NeedsMainBundle())).then(
      // The answer is written. Exiting now skips Node's tidying up, which takes a millisecond.
      (status) => process.exit(status),
      () => main([...args, `--payload=${input}`]),
    );
  } catch (error) {
    // Even a damaged installation is answered in the agent's dialect.
    return runHook(name, tool, input, throwing(error));
  }
}
