<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { abridge } from '../../../../shared/core/text';
  import IconButton from '../../../ui/IconButton.svelte';
  import { library } from '../../graph/state/workspace.svelte';
  import { sums } from '../state/workspace.svelte';

  const parts = $derived([
    ...library.games.flatMap(({ notations }) =>
      notations.map(({ name, title, example }) => ({ title, text: `${name}(${example})` })),
    ),
    ...(sums.own ? [{ title: 'Your own game', text: 'own()' }] : []),
    { title: 'A nimber', text: '*3' },
    { title: 'A number', text: '3/4' },
    { title: 'Any game', text: '{1|-1}' },
  ]);
</script>

{#if sums.state.kept.length > 0}
  <h3>Kept in this study</h3>
  <ul aria-label="Kept sums">
    {#each sums.state.kept as text, index (index)}
      <li class="row">
        <button
          class="item grow"
          aria-current={text === sums.expression}
          onclick={() => sums.show(text)}
        >
          {abridge(text, 80)}
        </button>
        <IconButton icon={X} label="Forget {abridge(text)}" onclick={() => sums.toggleKept(text)} />
      </li>
    {/each}
  </ul>
{/if}
<h3>Add a part</h3>
<ul aria-label="Parts to add">
  {#each parts as { title, text } (text)}
    <li>
      <button class="item" onclick={() => sums.add(text)}>
        <span class="row link"><Plus size={14} />{title}</span>
        <span class="muted small example">{text}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  h3 {
    padding: 2px 8px;
  }

  ul {
    margin-bottom: 8px;
  }

  li {
    gap: 0;
  }

  .item {
    padding-block: 3px;
    overflow-wrap: anywhere;
  }

  .example {
    display: block;
    padding-left: 20px;
  }
</style>
