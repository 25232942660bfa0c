import { viewFigure } from '../../shared/graph/views/view-figure';
import { COMMANDS, type Command } from '../../shared/protocol/commands';
import { VIEW_NAMES, WORKSPACES, type ViewName, type Workspace } from '../../shared/study/defaults';
import { notices } from '../core/notices.svelte';
import { onScreen } from '../core/on-screen.svelte';
import { settings } from '../core/settings.svelte';
import { desktop } from '../core/transport';
import { learning } from '../learn/learning.svelte';
import { copyFigure, saveFigure } from '../ui/figure';
import { notebook } from '../workspaces/graph/state/notebook.svelte';
import { library } from '../workspaces/graph/state/workspace.svelte';
import { chooseFile } from './open-file';
import { study } from './study-file.svelte';

/** Commands that only a mounted component can carry out. */
const offered = new Map<Command, () => void>();

/** Offers commands until the returned function is called. */
export function offer(commands: Partial<Record<Command, () => void>>): () => void {
  const entries = Object.entries(commands) as [Command, () => void][];
  for (const [command, run] of entries) offered.set(command, run);
  return () => {
    for (const [command, run] of entries) if (offered.get(command) === run) offered.delete(command);
  };
}

function copyWhatIsShown(): void {
  const { explorer } = library;
  const graph = onScreen.camera && explorer?.painter;
  const figure =
    explorer && graph
      ? viewFigure(graph, explorer.marks, explorer.subject, null)
      : onScreen.figure?.();
  if (figure) notices.guard(copyFigure(figure));
  else notices.tell('There is no figure here to copy.');
}

/** A sum has no graph to choose a format for, so its figure is saved directly. */
function exportWhatIsShown(): void {
  const figure = settings.workspace === 'sums' && onScreen.figure?.();
  if (figure === false) settings.dialog = 'export';
  else if (figure) notices.guard(saveFigure(figure, 'sum.png'));
  else notices.tell('There is no figure here to export.');
}

export async function showWorkspace(name: Workspace): Promise<void> {
  await study.takeBack();
  settings.workspace = name;
}

function showView(name: ViewName): void {
  settings.workspace = 'games';
  settings.setup.name = name;
}

offer({
  export: exportWhatIsShown,
  ...Object.fromEntries(WORKSPACES.map((name) => [name, () => notices.guard(showWorkspace(name))])),
  learn: () => ([learning.page, settings.rulesPanel] = [learning.page ?? 'contents', true]),
  library: () => (settings.dialog = 'library'),
  glossary: () => ([settings.dialog, settings.term] = ['glossary', null]),
  shortcuts: () => (settings.dialog = 'shortcuts'),
  copyImage: copyWhatIsShown,
  notation: () => (settings.dialog = 'notation'),
  new: () => notices.guard(study.create()),
  open: () => notices.guard(chooseFile()),
  openOffered: () => notices.guard(study.open('offered')),
  save: () => notices.guard(study.save(true)),
  saveAs: () => notices.guard(study.save(false)),
  bookmark: () =>
    library.explorer &&
    notebook.toggleBookmark(library.explorer.choice, library.explorer.walk.spot.position),
  ...Object.fromEntries(VIEW_NAMES.map((name) => [name, () => showView(name)])),
  rulesPanel: () => (settings.rulesPanel = !settings.rulesPanel),
  positionPanel: () => (settings.positionPanel = !settings.positionPanel),
  themeSystem: () => (settings.theme = 'system'),
  themeLight: () => (settings.theme = 'light'),
  themeDark: () => (settings.theme = 'dark'),
  back: () => library.explorer?.walk.back(),
  forward: () => library.explorer?.walk.forward(),
  start: () => library.explorer?.walk.follow([library.explorer.overview.start]),
});

export function runCommand(command: Command): void {
  offered.get(command)?.();
}

const ON_MAC = navigator.userAgent.includes('Mac');

export function shortcutOf(command: Command): string | null {
  return COMMANDS[command].keys?.replace('CmdOrCtrl', ON_MAC ? '⌘' : 'Ctrl') ?? null;
}

/** The desktop's menu also has these keys, but gets only those that the page leaves alone. */
export function runShortcut(event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented) return;
  const key =
    event.key === '+' ? '=' : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const shift = event.shiftKey && /^[A-Z]$/.test(key) ? 'Shift+' : '';
  const pressed = `${(ON_MAC ? event.metaKey : event.ctrlKey) ? 'CmdOrCtrl+' : ''}${shift}${key}`;
  const command = (Object.keys(COMMANDS) as Command[]).find(
    (each) => COMMANDS[each].keys === pressed,
  );
  if (!command) return;
  // In a browser these keys zoom the page, unless a graph has the focus.
  const zooms = command === 'zoomIn' || command === 'zoomOut' || command === 'fit';
  if (zooms && !desktop && document.activeElement?.role !== 'application') return;
  event.preventDefault();
  runCommand(command);
}
