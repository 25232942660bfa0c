<!-- The groups that complete an end: every box or triangle of the board, or a list. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { DataPath } from '../../../../../shared/board/fault';
  import { siteNoun } from '../../../../../shared/board/nouns';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import Answer from './Answer.svelte';
  import type { Form } from './form';
  import SitesField from './SitesField.svelte';

  interface Props {
    form: Form;
    path: DataPath;
    groups: 'boxes' | 'triangles' | string[][];
  }

  const SHAPES = { boxes: 'every box', triangles: 'every triangle', picked: 'those that I pick' };

  const { form, path, groups }: Props = $props();
</script>

<div class="ask">
  <span>Groups</span>
  <Answer
    label="Groups"
    choices={SHAPES}
    current={typeof groups === 'string' ? groups : 'picked'}
    onchoose={(shape) => form.set(path, shape === 'picked' ? [[]] : shape)}
  />
</div>
{#if typeof groups !== 'string'}
  {#each groups as names, index (index)}
    <SitesField
      {form}
      {names}
      path={[...path, index]}
      label="Group {index + 1}"
      joiner="and"
      prompt="Click the {siteNoun(form.data.board)}s of group {index + 1}."
    >
      {#if groups.length > 1}
        <IconButton
          icon={X}
          label="Remove group {index + 1}"
          once
          onclick={() => form.set([...path, index], undefined)}
        />
      {/if}
    </SitesField>
  {/each}
  {#if groups.every((names) => names.length > 0)}
    <button class="link" onclick={() => form.set([...path, groups.length], [])}>
      Add another group
    </button>
  {/if}
{/if}
