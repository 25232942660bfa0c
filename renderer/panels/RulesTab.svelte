<script lang="ts">
  import { editor } from '../drawing/editor.svelte';
  import { library } from '../state/library.svelte';
  import { settings } from '../state/settings.svelte';
  import { sums } from '../state/sums.svelte';
  import GameChooser from './GameChooser.svelte';

  function draw(picture: string): void {
    editor.write(picture);
    [settings.workspace, sums.state.tab] = ['sums', 'hackenbush'];
  }

  function openGame(game: string): void {
    void library.open({
      game,
      preset: library.games.find(({ name }) => name === game)?.presets[0].name,
      rules: {},
    });
  }
</script>

{#if library.explorer}
  {const { listing, overview } = $derived(library.explorer)}
  <GameChooser
    {listing}
    preset={overview.preset}
    rules={library.draft}
    accepted={library.refusal === null ? undefined : overview.rules}
    onchange={(change) => library.open({ game: listing.name, ...change })}
  >
    <select
      class="field"
      aria-label="Game"
      value={listing.name}
      onchange={({ currentTarget }) => openGame(currentTarget.value)}
    >
      {#each library.games as { name, title } (name)}<option value={name}>{title}</option>{/each}
    </select>
  </GameChooser>
  {#if typeof overview.rules.picture === 'string'}
    <button class="button" onclick={() => draw(String(overview.rules.picture))}>
      Edit the drawing
    </button>
  {/if}
{/if}

<style>
  button {
    margin: 8px;
  }
</style>
