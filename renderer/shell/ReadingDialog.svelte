<script lang="ts">
  import type { PendingQuestion } from '../core/asking.svelte';
  import Modal from '../ui/controls/Modal.svelte';
  import Readings from '../ui/forms/Readings.svelte';

  const { pending }: { pending: PendingQuestion } = $props();

  // The dialog goes with its question, and may close after that has gone.
  // svelte-ignore state_referenced_locally
  const { ambiguity, answer } = pending;
  const count = ambiguity.readings.length;
</script>

<Modal
  title={count > 1 ? 'Which do you mean?' : 'This cannot be solved as it stands'}
  width={count > 2 ? 940 : 680}
  onclose={() => answer(null)}
>
  <Readings {ambiguity} onchoose={answer} />
  <div class="row">
    <span class="grow"></span>
    <button class="button" onclick={() => answer(null)}>Cancel</button>
  </div>
</Modal>

<style>
  div {
    margin-top: 14px;
  }
</style>
