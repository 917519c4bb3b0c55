import { html, nothing, type TemplateResult } from "lit-html";
import type { Stores } from "../../app/app.ts";
import { exactNumber } from "../../common/numbers.ts";

/** More text than this would take the browser too long to lay out. Saving keeps all of it. */
const MAX_CHARACTERS = 20_000;

const cut = (text: string): string =>
  text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text;

export async function openAbout({
  board,
  commands,
  ui,
  worker,
}: Stores<"commands" | "worker" | "board" | "ui">): Promise<void> {
  const { bounds, generation, population } = await worker.board.measure();
  const { name, author, comments } = board.info;
  const facts = {
    Name: name,
    Author: author,
    Rule: board.rule,
    Generation: exactNumber(generation),
    Population: exactNumber(population),
    Size: bounds && `${exactNumber(bounds.width)} × ${exactNumber(bounds.height)}`,
    "Top left": bounds && `x ${exactNumber(bounds.x)}, y ${exactNumber(bounds.y)}`,
  };
  const body = (): TemplateResult =>
    html`<div class="stack">
      <dl class="about">
        ${Object.entries(facts).map(([term, text]) =>
          text
            ? html`<dt>${term}</dt>
                <dd>${cut(text)}</dd>`
            : nothing,
        )}
      </dl>
      ${comments?.length ? html`<p class="comments" .textContent=${cut(comments.join("\n"))}></p>` : nothing}
      <div class="actions">
        <button class="button" @click=${() => commands.run("describe")}>Edit…</button>
      </div>
    </div>`;
  ui.openDialog({ title: "About this pattern", body });
}
