<script lang="ts">
  import type { Rules } from '../../../../shared/core/options';
  import { OWN_BOARD } from '../../../../shared/board/own';
  import { isOwn, readOf } from '../../../../shared/graph/model/move-graph';
  import { workOfGame } from '../../../../shared/study/own-work';
  import { getStudy } from '../../../study/context';
  import ChangeGame from '../../../ui/forms/ChangeGame.svelte';
  import { getEnvironment } from '../../../ui/context.svelte';
  import GameChooser from '../../../ui/forms/GameChooser.svelte';
  import RulesForm from '../../../ui/forms/RulesForm.svelte';
  import RulesEditor from '../editor/RulesEditor.svelte';

  const { catalogue, commands } = getEnvironment();
  const study = getStudy();
  const { games } = study;
  const { game, formGame, explorer } = $derived(games);
  const editing = $derived(games.editor.shown);
  const { builder } = games;
  const isOwnBoard = $derived(builder.shown || (game.game === OWN_BOARD && !editing));
  const listing = $derived(catalogue.find(editing ? 'script' : game.game));
  const { picture } = $derived(game.rules);

  /** Other options may mean another start, so a chosen one stays only when the ending changes. */
  function changeOwn(rules: Rules): void {
    void games.open({
      ...game,
      rules,
      from: rules.misere === game.rules.misere ? undefined : game.from,
    });
  }
</script>

{#snippet menu()}
  <ChangeGame title={listing?.title ?? game.game} />
{/snippet}

{#if isOwnBoard && builder.work}
  {#await import('../builder/OwnBoardRules.svelte') then { default: OwnBoardRules }}
    <OwnBoardRules work={builder.work} />
  {/await}
{:else if editing || isOwn(game)}
  <div class="own stack">
    {@render menu()}
    {#if editing}
      {#key games.editor.work?.id}<RulesEditor />{/key}
    {:else}
      <strong>{workOfGame(game, study.own.all)?.name}</strong>
      <p class="muted small">
        {listing?.about} To start elsewhere, choose or find a position, and press the flag beside it.
      </p>
      {#if readOf(game) !== ''}
        <button class="button" onclick={() => games.readAgain('')}>Read the file afresh…</button>
      {/if}
      <button class="button" onclick={() => commands.run('open')}>Open another file…</button>
    {/if}
    {#if explorer && listing?.name === explorer.listing.name}
      <RulesForm
        fields={explorer.listing.options}
        rules={formGame.rules}
        accepted={games.refusal === null ? undefined : game.rules}
        onchange={changeOwn}
      />
    {/if}
  </div>
{:else}
  <GameChooser
    {listing}
    preset={explorer?.overview.preset ?? null}
    rules={formGame.rules}
    accepted={games.refusal === null ? undefined : game.rules}
    partizan={explorer?.overview.partizan}
    onchange={(change) => games.open({ game: game.game, ...change })}
  >
    {@render menu()}
  </GameChooser>
  {#if typeof picture === 'string'}
    <button class="button draw" onclick={() => study.editDrawing(picture)}>
      Edit the drawing
    </button>
  {:else if explorer?.overview.board}
    <button
      class="button draw"
      title="Open a copy in the builder"
      onclick={() => builder.beginCopy()}
    >
      Change this game
    </button>
  {/if}
{/if}

<style>
  .draw {
    margin: 8px;
  }

  .own {
    gap: 6px;
    min-height: 100%;
    padding: 0 4px;
    overflow-wrap: anywhere;
  }

  .own :global(fieldset) {
    max-height: max(112px, 22vh);
    margin: 0;
    padding: 2px 3px 0 0;
    overflow-y: auto;
  }
</style>
