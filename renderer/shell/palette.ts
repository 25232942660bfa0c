import { tick } from 'svelte';
import { search } from '../../shared/core/search';
import { POSITION_DISPLAYS } from '../../shared/figure/node-picture';
import { HIGHLIGHT_NAMES } from '../../shared/graph/drawing/drawing';
import { HIGHLIGHT_WORDS } from '../../shared/graph/drawing/highlights';
import { LESSONS } from '../../shared/lessons';
import { GLOSSARY } from '../../shared/lessons/glossary';
import { COMMANDS, type Command } from '../../shared/protocol/commands';
import { titleOf } from '../../shared/study/exercise-sets';
import {
  MATRIX_VIEWS,
  SEARCH_METHODS,
  SEARCH_TABS,
  SIDE_TABS,
  STRATEGIC_VIEWS,
  VALUES_VIEWS,
  type WorkspaceName,
} from '../../shared/study/views';
import { hides, HIDINGS } from '../core/hiding';
import type { Study } from '../study/study.svelte';
import { shortcutOf } from '../ui/shortcuts';
import type { Application } from './application.svelte';
import { OWN_BOARD } from '../../shared/board/own';
import { GRAPH_VIEWS } from '../../shared/graph/views';
import { viewNames, type ViewListing } from '../../shared/core/view-listing';

/** One thing that the command palette can find. */
export interface PaletteEntry {
  kind: 'Action' | 'View' | 'Game' | 'Lesson' | 'Term';
  name: string;
  about: string;
  run(): void;
}

/** The commands that only the Games workspace offers. */
const GAMES_COMMANDS: Command[] = [
  'find',
  'ask',
  'notation',
  'searchHere',
  'bookmark',
  'back',
  'forward',
  'start',
];
const UNLISTED: string[] = ['openOffered', 'palette', ...viewNames(GRAPH_VIEWS)];

/** Other words that a command may be looked for by. */
const ABOUT: Partial<Record<Command, string>> = {
  open: 'Load or import a study, rules, a board game, a graph, a spreadsheet, or Gambit’s efg and nfg files',
  export:
    'Save a figure, a table or the data: PNG, SVG, PDF, TikZ, CSV, GraphML, or files for Gambit',
  undo: 'Take back the last move or edit',
  redo: 'Make it again',
  tour: 'Help for a beginner: what the first picture shows',
  report: 'Write up the game as PDF, Word, LaTeX or HTML',
  exercises: 'Set homework or a quiz for a class, with a problem sheet and an answer key',
  ask: 'Find the positions that meet a condition, or test a claim',
  searchHere:
    'Watch minimax, alpha-beta or Monte Carlo (MCTS) on this game, from the chosen position',
  library: 'The library of games',
  build:
    'Draw a board, put pieces on it and answer a few questions: your own game, with no programming',
  games: 'The workspace for games of positions',
  sums: 'The workspace for sums and values',
  trees: 'The workspace for matrices, and trees with payoffs and chance',
  learn: 'Lessons, exercise sets and practice',
  overviewMap: 'Keep the minimap in sight',
  themeSystem: 'Theme',
  themeLight: 'Theme',
  themeDark: 'Theme',
};

/** Turns to a workspace, unless a lesson is showing it already, and gives the study on screen. */
function turnTo(application: Application, workspace: WorkspaceName): Study {
  const isShown = application.shown.workspace === workspace && !application.learning.coversStudy;
  if (!isShown) application.showWorkspace(workspace);
  return application.shown;
}

function commandEntries(application: Application): PaletteEntry[] {
  const { commands } = application.environment;
  const listed = (Object.keys(COMMANDS) as Command[]).filter((name) => !UNLISTED.includes(name));
  return listed.map((command) => ({
    kind: 'Action',
    name: COMMANDS[command].label,
    about: [ABOUT[command], shortcutOf(command)].filter(Boolean).join(' · '),
    run() {
      if (GAMES_COMMANDS.includes(command)) turnTo(application, 'games');
      // A workspace offers its commands once it is on screen.
      void tick().then(() => commands.run(command));
    },
  }));
}

const DISPLAY_NAMES = {
  pictures: 'pictures',
  text: 'text',
  both: 'pictures and text',
  usual: 'suits the game',
};

function otherActions(application: Application): PaletteEntry[] {
  const { file, learning, environment } = application;
  const { notices, settings } = environment;
  const action = (name: string, about: string, run: () => void): PaletteEntry => ({
    kind: 'Action',
    name,
    about,
    run,
  });
  return [
    action('Start a matrix of your own', 'Type or paste a new one', () => {
      application.showWorkspace('trees');
      notices.guard(file.study.trees.beginMatrix());
    }),
    action('Start a tree of your own', 'Build a new one, with payoffs', () => {
      application.showWorkspace('trees');
      notices.guard(file.study.trees.beginOwn());
    }),
    action('Notes', 'Your notes and bookmarks', () => {
      application.showWorkspace('games');
      settings.rulesPanel = true;
      settings.leftTab = 'notes';
    }),
    action('Rules', 'Change the options of the game', () => {
      application.showWorkspace('games');
      file.study.showRules();
    }),
    ...[...POSITION_DISPLAYS, null].map((display) =>
      action(
        `Show positions as ${DISPLAY_NAMES[display ?? 'usual']}`,
        'What the nodes hold, in every view and figure',
        () => (application.shown.games.setup.positions = display),
      ),
    ),
    action('Practice', 'Fresh exercises from the game that is open', () => {
      settings.rulesPanel = true;
      learning.open('practice');
    }),
  ];
}

/** The ticks of the key, and the network's own. */
function tickEntries(application: Application): PaletteEntry[] {
  const entry = (
    name: string,
    about: string,
    flip: (games: Study['games']) => void,
  ): PaletteEntry => ({
    kind: 'Action',
    name,
    about,
    run: () => flip(turnTo(application, 'games').games),
  });
  const highlights = HIGHLIGHT_NAMES.map((name) => {
    const { title, about } = HIGHLIGHT_WORDS[name];
    return entry(`Highlight: ${title}`, `Turn it on or off. ${about}`, ({ explorer }) => {
      if (explorer) explorer.ticked[name] = !explorer.ticked[name];
    });
  });
  return [
    ...highlights,
    entry(
      'Winning moves only',
      'In the network, draw only the moves that keep a win, or all again',
      ({ setup }) => {
        setup.name = 'network';
        setup.winningOnly = !setup.winningOnly;
      },
    ),
    entry(
      'Show whose turn it is',
      'In the network, draw a position once for each player, or only once',
      ({ setup }) => {
        setup.name = 'network';
        setup.seated = !setup.seated;
      },
    ),
  ];
}

function viewEntries(application: Application): PaletteEntry[] {
  const { notices, settings } = application.environment;

  function entriesOf<Name extends string>(
    workspace: WorkspaceName,
    listings: Record<Name, ViewListing>,
    show: (study: Study, name: Name) => void,
  ): PaletteEntry[] {
    return viewNames(listings).map((name) => ({
      kind: 'View',
      name: listings[name].label,
      about: `${COMMANDS[workspace].label}: ${listings[name].about}`,
      run() {
        const study = turnTo(application, workspace);
        const { hiding } = study;
        if (hiding && hides(hiding, listings[name])) notices.tell(HIDINGS[hiding].panel);
        else show(study, name);
      },
    }));
  }

  const forms = {
    tree: { label: 'Extensive form', about: 'The game as a tree', neutral: true },
    normal: { label: 'Normal form', about: 'The game as a matrix', neutral: true },
  };
  return [
    ...entriesOf('games', GRAPH_VIEWS, (study, name) => study.showView(name)),
    ...entriesOf('games', SIDE_TABS, ({ games }, name) => {
      settings.positionPanel = true;
      games.sideTab = name;
    }),
    ...entriesOf('sums', VALUES_VIEWS, ({ sums }, name) => (sums.state.tab = name)),
    ...entriesOf('trees', STRATEGIC_VIEWS, ({ trees }, name) => {
      settings.positionPanel = true;
      trees.state.searching = false;
      trees.state.tab = name;
    }),
    ...entriesOf('trees', SEARCH_METHODS, ({ trees }, name) => {
      settings.positionPanel = true;
      notices.guard(trees.showSearch(name));
    }),
    ...entriesOf('trees', SEARCH_TABS, ({ trees }, name) => {
      settings.positionPanel = true;
      trees.form = 'search';
      trees.state.searchTab = name;
    }),
    ...entriesOf('trees', forms, ({ trees }, name) => (trees.form = name)),
    ...entriesOf('trees', MATRIX_VIEWS, ({ trees }, name) => {
      trees.form = 'normal';
      trees.state.answers = true;
      trees.state.matrixView = name;
    }),
  ];
}

function gameEntries(application: Application): PaletteEntry[] {
  const { catalogue, commands, notices } = application.environment;
  const { study } = application.file;
  // The builder has a command of its own.
  const listed = catalogue.games.filter(({ name }) => name !== OWN_BOARD);
  const games = [...listed, ...catalogue.trees].map(
    ({ name, title, about, presets }): PaletteEntry => ({
      kind: 'Game',
      name: title,
      about,
      run: () => (presets.length === 0 ? commands.run('open') : application.showGame(name)),
    }),
  );
  const presets = [...catalogue.games, ...catalogue.trees]
    .filter(({ name, presets }) => name !== 'script' && presets.length > 1)
    .flatMap(({ name: game, title, presets }) =>
      presets.map((preset): PaletteEntry => ({
        kind: 'Game',
        name: `${title}: ${preset.title}`,
        about: preset.about,
        run: () => application.showGame(game, preset.name),
      })),
    );
  const own = study.own.all.map((work): PaletteEntry => ({
    kind: 'Game',
    name: work.name,
    about: 'Your own',
    run() {
      application.learning.open(null);
      notices.guard(study.openWork(work));
    },
  }));
  return [...own, ...games, ...presets];
}

function learningEntries({ learning, file, environment }: Application): PaletteEntry[] {
  const { settings } = environment;
  const sets = file.study.sets.all.filter(({ questions }) => questions.length > 0);
  return [
    ...sets.map((set): PaletteEntry => ({
      kind: 'Lesson',
      name: titleOf(set),
      about: 'An exercise set of this study',
      run: () => learning.showSet(set),
    })),
    ...LESSONS.map((lesson): PaletteEntry => ({
      kind: 'Lesson',
      name: lesson.title,
      about: lesson.about,
      run() {
        settings.rulesPanel = true;
        learning.open(lesson);
      },
    })),
    ...GLOSSARY.map(({ name, meaning }): PaletteEntry => ({
      kind: 'Term',
      name,
      about: meaning,
      run: () => settings.openGlossary(name),
    })),
  ];
}

export function paletteEntries(application: Application): PaletteEntry[] {
  const sources = [
    viewEntries,
    commandEntries,
    otherActions,
    tickEntries,
    gameEntries,
    learningEntries,
  ];
  return sources.flatMap((source) => source(application));
}

/** A view of a thing comes before the glossary's word for it. */
export function findEntries(entries: readonly PaletteEntry[], text: string): PaletteEntry[] {
  return search(entries, text, ({ kind, name, about }) => ({
    name,
    about,
    isDefinition: kind === 'Term',
    isShowing: kind === 'View',
  }));
}
