/** Below what any of the agents takes from a hook. */
const MAX_CHARACTERS = 8000;

/** Tools say what ran at the start and what failed at the end, so the middle goes. */
export const shortened = (text: string): string =>
  text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS / 2)}\n…\n${text.slice(-MAX_CHARACTERS / 2)}` : text;
