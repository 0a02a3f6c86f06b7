export const GUARD_FOLDER = '.harness-guard';
export const BASELINE_PATH = `${GUARD_FOLDER}/baseline.yml`;
export const CONFIG_PATH = `${GUARD_FOLDER}/config.yml`;
/** Committed wiring, agent hooks included, calls `sh PATH/TO/RUNNER ARGUMENTS`, from any folder. */
export const RUNNER_PATH = `${GUARD_FOLDER}/run.sh`;
/** Holds one file for each accepted loss. */
export const ACCEPTED_FOLDER = `${GUARD_FOLDER}/accepted`;
