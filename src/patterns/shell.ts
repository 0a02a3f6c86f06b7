const MAX_COMPARISONS = 100_000;

/** Matches a shell pattern of `*` and `?` without backtracking blow-up. Other characters stand for themselves. */
export function matchesPattern(text: string, pattern: string): boolean {
  if (text.length * pattern.length > MAX_COMPARISONS) return text === pattern || pattern === '*';
  let [at, step, star, resume] = [0, 0, -1, 0];
  while (at < text.length) {
    if (pattern[step] === '*') [star, resume, step] = [step, at, step + 1];
    else if (pattern[step] === '?' || pattern[step] === text[at]) [at, step] = [at + 1, step + 1];
    else if (star === -1) return false;
    else [at, resume, step] = [resume + 1, resume + 1, star + 1];
  }
  return /^\**$/.test(pattern.slice(step));
}
