<script lang="ts">
  import type { DataPath } from '../../../../../shared/board/fault';
  import type { Letter } from '../../../../../shared/board/nouns';
  import Choices from '../../../../ui/controls/Choices.svelte';
  import { sideChoices, type Form } from './form';

  const { form, path, side }: { form: Form; path: DataPath; side: Letter | undefined } = $props();

  function choose(whose: Letter | 'both'): void {
    form.set([...path, 'side'], whose === 'both' ? undefined : whose);
  }
</script>

<Choices
  label="For whom?"
  across={3}
  choices={{ both: 'Both sides', ...sideChoices(form.data) }}
  bind:current={() => side ?? 'both', choose}
/>
