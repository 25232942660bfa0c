import path from 'node:path';

/** Everything under electron/ is bundled into one folder. */
export const HELPER_SCRIPT = path.join(__dirname, 'helper.cjs');
