<script lang="ts">
  import { editor } from '../drawing/editor.svelte';
  import { library } from '../state/library.svelte';
  import { sums } from '../state/sums.svelte';
  import RulesForm from './RulesForm.svelte';

  function draw(picture: string): void {
    editor.write(picture);
    Object.assign(sums.state, { shown: true, tab: 'hackenbush' });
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
  {const { listing: game, overview } = $derived(library.explorer)}
  <select
    class="field"
    aria-label="Game"
    value={game.name}
    onchange={({ currentTarget }) => openGame(currentTarget.value)}
  >
    {#each library.games as { name, title } (name)}<option value={name}>{title}</option>{/each}
  </select>
  <p class="muted small">{game.about}</p>
  <ul aria-label="Presets">
    {#each game.presets as preset (preset.name)}
      <li>
        <button
          class="item"
          aria-current={overview.preset === preset.name}
          title={preset.about}
          onclick={() => library.open({ game: game.name, preset: preset.name, rules: {} })}
        >
          {preset.title}
        </button>
      </li>
    {/each}
  </ul>
  <p class="muted small preset">
    {game.presets.find(({ name }) => name === overview.preset)?.about ??
      'Your own rules, as set below.'}
  </p>
  <RulesForm
    fields={game.options}
    rules={library.draft}
    accepted={library.refusal === null ? undefined : overview.rules}
    onchange={(rules) => library.open({ game: game.name, rules })}
  />
  {#if typeof overview.rules.picture === 'string'}
    <button class="button draw" onclick={() => draw(String(overview.rules.picture))}>
      Edit the drawing
    </button>
  {/if}
{/if}

<style>
  select {
    width: calc(100% - 8px);
    margin: 0 4px 3px;
    font-weight: 600;
  }

  p {
    padding: 1px 8px 5px;
    line-height: 1.3;
  }

  .preset {
    min-height: 56px;
    padding-top: 4px;
  }

  .draw {
    margin: 8px;
  }

  .item {
    padding-block: 3px;
  }
</style>
