// The gate of a clone that has no guard yet. It lets through reading, and the command that installs the guard.
import { EDITORS, SHELLS } from '../agent/protocol/tool-call.ts';

/**
 * A script for "node -e", so it holds no single quote. It takes the command that installs the guard as its argument,
 * and exits 0 with an answer, or 2 to deny. With no parser at hand, it knows only plain words, quotes and separators.
 */
const FALLBACK_GATE = String.raw`
const fix = process.argv[1];
const call = JSON.parse(fs.readFileSync(0, "utf8"));
const given = call.tool_input ?? call.toolArgs ?? call;
const input = typeof given === "string" && given[0] === "{" ? JSON.parse(given) : given;
const tool = call.tool_name ?? call.toolName ?? "shell";
const command = String(input.command ?? input.cmd).replace(/ 2>(&1|\/dev\/null)\b/g, "").replace(fix.replace(/.*run: /, ""), "\0");

const reads = /^(cd|pwd|ls|cat|head|tail|wc|grep|rg|echo|which|git (status|log|diff|show))( |$)|^sed -n [\d,]+p [^-]\S*$/;
const installs = /^(\0|(npm|pnpm|yarn|bun) (ci|i))( --(no-audit|no-fund|frozen-lockfile|immutable|prefer-offline))*$/;
const unquoted = command.replace(/"[^"]*"|\x27[^\x27]*\x27/g, (text) => text.slice(1, -1).replace(/[^\w,=-]/g, "_"));
const isHarmless =
  !/[$\x60\\]/.test(command) &&
  !/["\x27<>(){}#]|--(output|pre\b|hostname-bin)/.test(unquoted) &&
  unquoted.trim().split(/\s*[;&|\n]+\s*/).every((part) => reads.test(part) || installs.test(part));

const shells = ${SHELLS};
const editors = ${EDITORS};
const reason = "harness-guard is not installed in this clone, so only reading is let through. Run this first: " + fix;
if (shells.test(tool) ? isHarmless : !editors.test(tool) && tool !== "apply_patch") console.log("{}");
// Copilot shows no reason for an exit status.
else if (process.env.COPILOT_PROJECT_DIR) console.log(JSON.stringify({ permissionDecision: "deny", permissionDecisionReason: reason }));
else process.exit(2);
`;

/** The runner's lines for an agent's hook, where no guard was found. */
export const WITHOUT_GUARD = `
  [ "$1 $2" != 'agent start' ] || exit 0
  # An agent may still read, and install the guard.
  if [ "$1 $2" = 'agent gate' ] && [ -n "$node" ]; then
    # shellcheck disable=SC2016
    "$node" -e '${FALLBACK_GATE}' "$fix" 2>/dev/null && exit 0
  fi`;
