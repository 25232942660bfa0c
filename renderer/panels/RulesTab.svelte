<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import IconButton from '../controls/IconButton.svelte';
  import { library } from '../state/library.svelte';
  import { settings } from '../state/settings.svelte';
  import RulesForm from './RulesForm.svelte';

  const overview = $derived(library.explorer?.overview);
</script>

<aside aria-label="Games and rules">
  <header class="row">
    <img src="./icon.svg" alt="" width="24" height="24" />
    <h1 class="grow">Plyscope</h1>
    <IconButton
      icon={settings.dark ? Sun : Moon}
      command={settings.dark ? 'themeLight' : 'themeDark'}
      label={settings.dark ? 'Light theme' : 'Dark theme'}
    />
    <IconButton icon={CircleHelp} command="help" />
  </header>

  <div class="games">
    {#each library.games as game (game.name)}
      <h2>{game.title}</h2>
      <p class="muted small about">{game.about}</p>
      <ul aria-label="Presets">
        {#each game.presets as preset (preset.name)}
          {const current = $derived(
            overview?.game === game.name && overview.preset === preset.name,
          )}
          <li>
            <button
              class="item"
              aria-current={current}
              aria-label={preset.title}
              title={preset.about}
              onclick={() => library.open({ game: game.name, preset: preset.name, rules: {} })}
            >
              {preset.title}
            </button>
          </li>
        {/each}
      </ul>
      {#if overview?.game === game.name}
        <p class="muted small about preset">
          {game.presets.find(({ name }) => name === overview.preset)?.about ??
            'Your own rules, as set below.'}
        </p>
        <RulesForm
          fields={game.options}
          rules={library.draft}
          onchange={(rules) => library.open({ game: game.name, rules })}
        />
      {/if}
    {/each}
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 208px;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }

  header {
    gap: 0;
    padding: 12px 6px 6px 12px;
  }

  h1 {
    margin-left: 7px;
    font-size: 16px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  .games {
    padding: 4px 6px 10px;
    overflow-y: auto;
  }

  h2 {
    padding: 0 8px;
    font-size: 14px;
    font-weight: 600;
  }

  .about {
    padding: 1px 8px 6px;
    line-height: 1.3;
  }

  .preset {
    min-height: 58px;
    padding-top: 5px;
  }

  .item {
    padding-block: 3px;
  }
</style>
