import { tick } from 'svelte';
import { OWN_BOARD } from '../../shared/board/own';
import { lessonOfSet } from '../../shared/lessons/exercise-set';
import { TOUR } from '../../shared/lessons/set/tour';
import type { Command } from '../../shared/protocol/commands';
import { WORKSPACES } from '../../shared/study/views';
import { HIDINGS } from '../core/hiding';
import type { ExportIntent } from '../core/settings.svelte';
import { copyExportable } from '../ui/export/saving.svelte';
import type { Application } from './application.svelte';
import { figureWordsOf } from './figure-words';
import { loadLaterParts } from './later.svelte';
import { chooseFile } from './open-file';
import { GRAPH_VIEWS, type GraphViewName } from '../../shared/graph/views';
import { viewNames } from '../../shared/core/view-listing';

/** A field that takes its text when it loses the focus is made to take it now. */
function finishTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
}

/** The commands that the window carries out whatever it shows. Each workspace offers its own too. */
export function windowCommands(application: Application): Partial<Record<Command, () => void>> {
  const { environment, file, learning } = application;
  const { settings, notices, onScreen } = environment;

  /** A command that acts on the study as a whole, with whatever is being typed in it. */
  const onStudy = (work: () => Promise<unknown>) => (): void => {
    finishTyping();
    notices.guard(work());
  };

  /** Why nothing that tells the answers can be had now, if that is so. */
  function whyNot(): string | null {
    const { hiding } = application.shown;
    return hiding && HIDINGS[hiding].panel;
  }

  /** Waits until a tree that has just been chosen or edited is the one on screen. */
  async function caughtUp(): Promise<void> {
    const { workspace, trees } = application.shown;
    if (workspace === 'trees') await trees.settled();
    if (workspace !== 'games') await loadLaterParts();
    await tick();
  }

  async function openExport(intent: ExportIntent): Promise<void> {
    await caughtUp();
    const { exportables } = onScreen;
    const { workspace, games } = application.shown;
    if (workspace === 'games' && games.builder.shown && !games.builder.solved)
      notices.tell('This game is not solved yet. “Save as a board file” exports it as it stands.');
    else if (intent.first === 'report' && !exportables.some(({ report }) => report))
      notices.tell(whyNot() ?? 'A report needs a solved game or tree on screen.');
    else if (intent.first === 'page' && !exportables.some(({ id }) => id === 'page'))
      notices.tell(whyNot() ?? 'A page to play needs a solved game in Games.');
    else if (exportables.length === 0) notices.tell('There is no figure here to export.');
    else settings.openExport(intent);
  }

  async function copyImage(): Promise<void> {
    await caughtUp();
    await copyExportable(environment, figureWordsOf(application), onScreen.exportables.at(0));
  }

  function showView(name: GraphViewName): void {
    // A lesson on a game has the views too. Any other has no game to show in them.
    if (application.shown.workspace !== 'games') application.showWorkspace('games');
    application.shown.showView(name);
  }

  function learn(): void {
    const handout = file.study.sets.all.find(({ forStudents }) => forStudents);
    const isHandedOut = handout !== undefined && handout.questions.length > 0;
    if (learning.page === null) learning.open(isHandedOut ? lessonOfSet(handout) : 'contents');
    settings.rulesPanel = true;
  }

  function tour(): void {
    learning.withdrawTour();
    settings.rulesPanel = true;
    learning.goTo(TOUR, 0);
  }

  /** Undo or Redo where no buttons offer them: through the game being played, or else the positions visited. */
  function retrace(inGame: 'undo' | 'redo', inBrowsing: 'back' | 'forward'): void {
    const { workspace, games } = application.shown;
    const explorer = workspace === 'games' && !learning.coversStudy ? games.explorer : null;
    if (!explorer) notices.tell(`There is nothing here to ${inGame}.`);
    else if (explorer.match.shown) explorer.match[inGame]();
    else explorer.walk[inBrowsing]();
  }

  function editExercises(): void {
    const { openSet, editor } = learning;
    if (editor.editable.some(({ id }) => id === openSet)) {
      editor.chosenId = openSet;
      learning.open(null);
    } else if (application.shown.hiding || openSet !== undefined) {
      notices.tell(whyNot() ?? 'Leave this exercise before you set one of your own.');
      return;
    }
    notices.clear('passing');
    settings.dialog = 'exercises';
  }

  /** What is saved includes the versions of questions that are still being drawn. */
  async function save(inPlace: boolean): Promise<void> {
    await learning.editor.settled();
    await file.save(inPlace);
  }

  return {
    new: onStudy(() => application.newStudy()),
    open: onStudy(() => chooseFile(application)),
    openOffered: onStudy(() => application.open('offered')),
    save: onStudy(() => save(true)),
    saveAs: onStudy(() => save(false)),
    exercises: editExercises,
    export: () => notices.guard(openExport({})),
    report: () => notices.guard(openExport({ first: 'report' })),
    playPage: () => notices.guard(openExport({ first: 'page' })),
    print: () => notices.guard(openExport({ printing: true })),
    copyImage: onStudy(copyImage),
    learn,
    tour,
    undo: () => retrace('undo', 'back'),
    redo: () => retrace('redo', 'forward'),
    ...Object.fromEntries(WORKSPACES.map((name) => [name, () => application.showWorkspace(name)])),
    ...Object.fromEntries(viewNames(GRAPH_VIEWS).map((name) => [name, () => showView(name)])),
    library: () => (settings.dialog = 'library'),
    build: () => application.showGame(OWN_BOARD),
    palette: () => (settings.dialog = 'palette'),
    overviewMap: () => (settings.overviewMap = !settings.overviewMap),
    glossary: () => settings.openGlossary(null),
    shortcuts: () => (settings.dialog = 'shortcuts'),
    rulesPanel: () => (settings.rulesPanel = !settings.rulesPanel),
    positionPanel: () => (settings.positionPanel = !settings.positionPanel),
    themeSystem: () => (settings.theme = 'system'),
    themeLight: () => (settings.theme = 'light'),
    themeDark: () => (settings.theme = 'dark'),
  };
}
