<script lang="ts">
  import { library } from '../state/library.svelte';
  import RulesForm from './RulesForm.svelte';

  const overview = $derived(library.explorer?.overview);
</script>

{#each library.games as game (game.name)}
  <h2 title={game.about}>{game.title}</h2>
  <p class="muted small">{game.about}</p>
  <ul aria-label="Presets">
    {#each game.presets as preset (preset.name)}
      <li>
        <button
          class="item"
          aria-current={overview?.game === game.name && overview.preset === preset.name}
          title={preset.about}
          onclick={() => library.open({ game: game.name, preset: preset.name, rules: {} })}
        >
          {preset.title}
        </button>
      </li>
    {/each}
  </ul>
  {#if overview?.game === game.name}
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
  {/if}
{/each}

<style>
  h2 {
    padding: 0 8px;
  }

  p {
    padding: 1px 8px 5px;
    line-height: 1.3;
  }

  .preset {
    min-height: 56px;
    padding-top: 4px;
  }

  .item {
    padding-block: 3px;
  }
</style>
