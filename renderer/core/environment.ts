import { Asking } from './asking.svelte';
import { Catalogue } from './catalogue.svelte';
import { Commands } from './commands';
import type { Connection } from './connection.svelte';
import { Notices } from './notices.svelte';
import { OnScreen } from './on-screen.svelte';
import { Settings } from './settings.svelte';

/** What every study in a window shares. It holds none of the user's work. */
export class Environment {
  readonly notices = new Notices();
  readonly catalogue = new Catalogue();
  readonly commands = new Commands();
  readonly onScreen = new OnScreen();
  readonly asking = new Asking();
  readonly settings: Settings;

  constructor(
    readonly host: Connection,
    systemIsDark: () => boolean,
  ) {
    this.settings = new Settings(systemIsDark);
  }
}
