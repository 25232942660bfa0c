import { call } from '../core/transport';
import { library } from '../workspaces/graph/state/workspace.svelte';
import { notebook } from '../workspaces/graph/state/notebook.svelte';
import { messageOf, notices } from '../core/notices.svelte';
import { study } from './study-file.svelte';

/** Moving about is kept once it pauses. A note is kept at once. */
const PAUSE_MS = 400;

const page = crypto.randomUUID();
let sending = false;
let behind = false;
let failing = false;

/** Hands the state to the host. One call is under way at a time, and the last has the latest state. */
async function keep(): Promise<void> {
  behind = true;
  if (sending) return;
  sending = true;
  try {
    while (behind) {
      behind = false;
      const { state, handle } = study;
      const rescued = state && (await call('keep', { page, state, handle }));
      if (rescued)
        notices.fail(`Another Plyscope window has unsaved notes. A copy is in ${rescued}.`);
      failing = false;
    }
  } catch (error) {
    if (!failing)
      notices.fail(`Your work will not come back after a restart, so save it. ${messageOf(error)}`);
    failing = true;
  } finally {
    sending = false;
  }
}

function keepEveryChange(): void {
  let keptNotes = notebook.notes;
  $effect(() => {
    if (!study.state) return undefined;
    const timer = setTimeout(() => void keep(), notebook.notes === keptNotes ? PAUSE_MS : 0);
    keptNotes = notebook.notes;
    return () => clearTimeout(timer);
  });
}

/** Brings back the last state, and keeps it from then until the page goes away. */
export async function begin(): Promise<void> {
  const [restored] = await Promise.all([call('restore', { page }), library.list()]);
  await study.restore(restored);
  $effect.root(keepEveryChange);
  addEventListener('pagehide', () => {
    const { state, handle } = study;
    if (state) call('keep', { page, state, handle }).catch(() => undefined);
    library.close();
  });
}
