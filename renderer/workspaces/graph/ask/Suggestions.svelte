<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ConditionHelp } from '../../../../shared/graph/answers';
  import { getStudy } from '../../../study/context';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  const { explorer, help }: { explorer: Explorer; help: ConditionHelp | undefined } = $props();

  const { conditions } = getStudy().games;

  const { inquiry, overview, setup } = $derived(explorer);
  const kept = $derived(conditions.filter(({ game }) => game === overview.game));
  const isEmpty = $derived(setup.ask.text.trim() === '');
</script>

{#if kept.length > 0}
  <details open>
    <summary>Kept for this game</summary>
    <ul aria-label="Kept conditions">
      {#each kept as condition (condition)}
        <li class="row">
          <button
            class="item grow"
            aria-current={condition.text === setup.ask.text.trim()}
            onclick={() => inquiry.take(condition)}
          >
            {condition.text}
          </button>
          <IconButton
            icon={X}
            label="Forget {condition.text}"
            once
            onclick={() => conditions.splice(conditions.indexOf(condition), 1)}
          />
        </li>
      {/each}
    </ul>
  </details>
{/if}
{#if help}
  <details open={isEmpty}>
    <summary>Examples</summary>
    <ul aria-label="Examples">
      {#each help.examples as { text, about } (text)}
        <li>
          <button class="item example" onclick={() => inquiry.take({ text, claim: null })}>
            <span class="link">{text}</span>
            <span class="muted small">{about}</span>
          </button>
        </li>
      {/each}
    </ul>
  </details>
  <details>
    <summary>Words that you can use</summary>
    <dl class="small">
      {#each help.completions as { name, about, takesBrackets } (name)}
        <dt>{name}{takesBrackets ? '(…)' : ''}</dt>
        <dd class="muted">{about}</dd>
      {/each}
      <dt>signs</dt>
      <dd class="muted">+ - * / ** = != &lt; &lt;= &gt; &gt;=</dd>
    </dl>
  </details>
{/if}

<style>
  details {
    font-variant-ligatures: none;
  }

  summary {
    font-size: 13px;
    font-weight: 600;
    color: var(--muted);
  }

  ul {
    margin: 2px -6px 0;
  }

  .item {
    padding: 4px 6px;
    overflow-wrap: anywhere;
  }

  .example {
    display: grid;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 10px;
    margin-top: 4px;
  }

  dt {
    font-weight: 600;
  }
</style>
