import { OWN_BOARD } from '../../shared/board/own';
import type { Params } from '../../shared/protocol';
import { nothingLearnt, type KeptState } from '../../shared/study/kept-state';
import type { OpenedGame, OpenedWork, Restored } from '../../shared/study/methods';
import { workOfGame } from '../../shared/study/own-work';
import { viewNames } from '../../shared/core/view-listing';
import { SEARCH_METHODS, type WorkspaceName } from '../../shared/study/views';
import { hasCode, messageOf } from '../core/connection.svelte';
import type { Environment } from '../core/environment';
import type { Notice } from '../core/notices.svelte';
import { Learning } from '../learn/learning.svelte';
import type { Study } from '../study/study.svelte';
import { Keeper } from './keeper.svelte';
import { StudyFile } from './study-file.svelte';

/** Everything that one window holds: the user's study, Learn, and what they share. It needs no page. */
export class Application {
  readonly file: StudyFile;
  readonly learning: Learning;
  readonly keeper: Keeper;
  private failureNotice: Notice | null = null;
  private rescueNotice: Notice | null = null;

  private constructor(
    readonly environment: Environment,
    page: string,
    restored: Restored,
  ) {
    const { host, notices, settings } = environment;
    settings.theme = restored.state?.theme ?? 'system';
    Object.assign(settings.exports, restored.state?.exports);
    this.file = new StudyFile(environment, restored);
    this.learning = new Learning(
      environment,
      () => this.file.study,
      restored.state?.learnt ?? nothingLearnt(),
      restored.state === null,
    );
    this.learning.showSet(this.file.study.sets.find(restored.state?.openSet));
    this.keeper = new Keeper(() => this.keptState, {
      send: async (state) =>
        this.tellOfRescue(await host.call('keep', { page, state, handle: this.file.handle })),
      leave: () => host.call('leave', { page }),
      onfailure: (error) => this.tellOfFailure(error),
      onrecovery: () => notices.withdraw(this.failureNotice),
    });
    environment.onScreen.hidesAnswers = () => this.shown.hiding !== null;
  }

  /** Brings back the last state. `ready` settles when its game has been solved, or has failed. */
  static async start(
    environment: Environment,
  ): Promise<{ application: Application; ready: Promise<void> }> {
    const { host, catalogue } = environment;
    const page = crypto.randomUUID();
    const [restored] = await Promise.all([host.call('restore', { page }), catalogue.load(host)]);
    const application = new Application(environment, page, restored);
    return { application, ready: application.resume(restored) };
  }

  /** The study on the screen: a lesson's, or else the user's. */
  readonly shown: Study = $derived.by(() => this.learning.study ?? this.file.study);

  private readonly exportChoices = $derived.by(() =>
    $state.snapshot(this.environment.settings.exports),
  );

  private readonly keptState: KeptState = $derived.by(() => {
    const { study, saved, name } = this.file;
    return {
      study: study.data,
      saved,
      name,
      theme: this.environment.settings.theme,
      exports: this.exportChoices,
      learnt: this.learning.learnt,
      openSet: this.learning.openSet,
    };
  });

  /** Whether there is work that neither a file nor the profile has. */
  get wouldLoseWork(): boolean {
    return this.keeper.failing && this.file.changed;
  }

  showWorkspace(name: WorkspaceName): void {
    this.learning.open(null);
    this.file.study.workspace = name;
  }

  /** Opens a built-in game or tree in its own workspace, or the editor of rules, or the builder. */
  showGame(name: string, preset?: string): void {
    const { study } = this.file;
    const isTree = this.environment.catalogue.trees.some((tree) => tree.name === name);
    this.showWorkspace(isTree ? 'trees' : 'games');
    const method = viewNames(SEARCH_METHODS).find((each) => each === name);
    if (method) void study.trees.showSearchExample(method);
    else if (isTree) void study.trees.openGame({ game: name, preset, rules: {} });
    else study.games.begin(name, preset);
    if (name === 'script' || name === OWN_BOARD) study.showRules();
  }

  async newStudy(): Promise<void> {
    if (await this.file.create()) this.learning.open(null);
  }

  /** Opens a study in place of the user's, or adds rules, a board game, a graph or a tree to it. */
  async open(source: Params<'openStudy'>['source']): Promise<void> {
    const expectsMatrix = this.shown.workspace === 'trees';
    const opened = await this.environment.host.call('openStudy', { source });
    if (!opened) return;
    if ('study' in opened) {
      const rescued = typeof source === 'object' && 'rescued' in source;
      if (await this.file.open(opened, rescued)) this.learning.showSet(this.file.study.sets.first);
      return;
    }
    const file = 'choice' in opened ? await this.asMeant(opened, expectsMatrix) : opened;
    if (!file) return;
    this.learning.open(null);
    await this.file.study.importFile(file);
  }

  async close(): Promise<void> {
    const keeping = this.keeper.close();
    this.learning.open(null);
    this.file.close();
    await keeping;
  }

  /** A table may be a matrix, and not a graph. Null if the user declines a question about it. */
  private async asMeant(file: OpenedGame, expectsMatrix: boolean): Promise<OpenedWork | null> {
    const { choice, name } = file;
    const isKnownGraph = !expectsMatrix && workOfGame(choice, this.file.study.own.all);
    if (choice.game !== 'graph' || isKnownGraph) return file;
    const { asking, host } = this.environment;
    const digest = String(choice.rules.digest);
    const isSearched = expectsMatrix && this.shown.trees.state.searching;
    const matrix = await asking.settle((read) =>
      host.call('readMatrix', { name, digest, expectsMatrix, isSearched, read }),
    );
    if (!matrix) return null;
    return matrix.efg === null ? file : { efg: matrix.efg, name };
  }

  private async resume({ offered, warning, rescued }: Restored): Promise<void> {
    const { games } = this.file.study;
    if (warning !== null) this.environment.notices.pin({ kind: 'error', text: warning });
    this.tellOfRescue(rescued);
    // If the game cannot be solved, the study still holds it, with the line and all the rest.
    await games.start().catch((error: unknown) => {
      if (!hasCode(error, 'closed')) games.refusal = { message: messageOf(error) };
    });
    if (offered) await this.open('offered');
  }

  private tellOfFailure(error: unknown): void {
    const { notices } = this.environment;
    this.failureNotice = {
      kind: 'error',
      text: `Your work will not come back after a restart, so save it. ${messageOf(error)}`,
      action: { label: 'Save the study', run: () => notices.guard(this.file.save(true)) },
    };
    notices.pin(this.failureNotice);
  }

  /** Only the latest has a notice, since the library lists them all. */
  private tellOfRescue(path: string | null): void {
    if (path === null) return;
    const { notices } = this.environment;
    const rescued = path.split(/[/\\]/).at(-1) ?? '';
    notices.withdraw(this.rescueNotice);
    this.rescueNotice = {
      kind: 'news',
      text: `Another Plyscope window had unsaved work, which has been kept as ${rescued}. It is also listed under “Choose a game”.`,
      action: { label: 'Open it', run: () => notices.guard(this.open({ rescued })) },
    };
    notices.pin(this.rescueNotice);
  }
}
