import '../shared/core/configure-zod';
import { mount } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import { Connection, messageOf } from './core/connection.svelte';
import { Environment } from './core/environment';
import { desktop, send } from './core/transport';
import App from './shell/App.svelte';
import { Application } from './shell/application.svelte';
import { loadLaterParts } from './shell/later.svelte';
import { loadCommonStyles } from './ui/common-styles';
import { loadFont } from './ui/font';

/** The rest of the window waits this long, so that it does not hold up the first drawing. */
const LATER_PARTS_DELAY_MS = 1000;

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
const environment = new Environment(new Connection(send), () => systemIsDark.current);

/** A browser may put a page to sleep when it is left, and wake that very page at Back. */
function followPage(application: Application): void {
  const { keeper } = application;
  addEventListener('pagehide', ({ persisted }) => {
    void (persisted ? keeper.leave() : application.close());
  });
  addEventListener('pageshow', () => void keeper.flush());
  addEventListener('beforeunload', (event) => {
    // A browser then asks the user. Electron would only refuse to close.
    if (!desktop && application.wouldLoseWork) event.preventDefault();
  });
}

async function main(): Promise<void> {
  const [{ application, ready }] = await Promise.all([
    Application.start(environment),
    loadFont(),
    loadCommonStyles(),
  ]);
  followPage(application);
  if (application.shown.workspace !== 'games') await loadLaterParts();
  mount(App, { target: document.body, props: { application } });
  environment.notices.guard(ready);
  setTimeout(() => environment.notices.guard(loadLaterParts()), LATER_PARTS_DELAY_MS);
}

// Without the host there is no window to show a notice in.
main().catch((error: unknown) => {
  const alert = document.createElement('p');
  alert.role = 'alert';
  alert.className = 'error';
  alert.textContent = messageOf(error);
  document.body.append(alert);
});
