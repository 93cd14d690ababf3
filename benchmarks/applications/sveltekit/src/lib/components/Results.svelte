<script lang="ts">
import { type Poll, share } from "$lib";
import { percent } from "$lib/format";

let { poll }: { poll: Poll } = $props();

function label(answer: string): string {
  return `${answer}: ${percent(share(poll, answer))}`;
}
</script>

{#each Object.keys(poll.votes) as answer (answer)}
  <button type="submit" name="answer" value={answer}>{label(answer)}</button>
{/each}
