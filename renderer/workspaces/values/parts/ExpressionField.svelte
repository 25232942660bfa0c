<script lang="ts">
  import { LONGEST_EXPRESSION } from '../../../../shared/core/limits';

  interface Props {
    label: string;
    value: string;
    invalid: boolean;
    oninput: (text: string) => void;
  }

  const { label, value, invalid, oninput }: Props = $props();
</script>

<input
  class="field grow"
  aria-label={label}
  aria-invalid={invalid}
  placeholder="Such as nim(3,4) + kayles(7) + *2"
  maxlength={LONGEST_EXPRESSION}
  autocomplete="off"
  spellcheck="false"
  {value}
  oninput={({ currentTarget }) => oninput(currentTarget.value)}
/>

<style>
  input {
    height: 36px;
    padding: 0 10px;
    font-size: 16px;
    font-variant-ligatures: no-contextual;
  }
</style>
